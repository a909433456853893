create table t (id int, code string) partitioned by (d string, h int);
select * from t where d = 0517; -- fires
select * from t x where 0517 = x.d; -- fires
select * from t where d in ('0516', 0517); -- fires
select * from t where d = 2026-05-17; -- fires
set hivevar:day=0517;
select * from t where d = ${day}; -- fires
select * from t where d = '${day}' and h = 5 and id = 0517;
select * from t where d = ${unbound};
select * from t where code = 7;
select * from unknown where d = 0517;
