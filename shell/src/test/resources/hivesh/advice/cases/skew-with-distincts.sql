select count(distinct a), count(distinct b) from t;
!with hive.groupby.skewindata=true select count(distinct a), count(distinct b) from t; -- fires
set hive.groupby.skewindata=true;
select g, count(distinct a), sum(distinct b) from t group by g; -- fires
select count(distinct a), sum(distinct t.a), count(b) from t;
!with hive.groupby.skewindata=false select count(distinct a), count(distinct b) from t;
reset;
select count(distinct a), count(distinct b) from t;
