select * from (select * from (select * from (select * from t) a) b) c; -- fires
select * from (select * from (select * from t) a) b;
with a as (select * from (select * from (select * from t) x) y) select * from a;
select * from (select * from (select a from t union all select a from u union select a from v) a) b;
