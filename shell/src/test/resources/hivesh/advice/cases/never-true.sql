select * from t where x is null and x = 'null'; -- fires
select * from t where x = 'a' and y = 1 and X = 'b'; -- fires
select * from t where x = null; -- fires
select * from t where null != t.x; -- fires
select if(x = 1 and x = 2, 1, 0) from t; -- fires
select * from t where x is null or x = 'null';
select * from t where x = 'a' and x = 'a';
select * from t where x = '1' and x = 1.0 and x = '01';
select * from t where d = '2026-05-17' and d = '2026-05-17 00:00:00';
select * from t where x <=> null;
select * from t a join t b on a.x = 'a' and b.x = 'b';
select * from t where x = '${a}' and x = '${b}';
select * from t where floor(rand() * 2) = 0 and floor(rand() * 2) = 1;
update t set x = null where y = 1;
merge into t using s on t.id = s.id when matched then update set x = null;
