select a from t； -- fires
select 2;
select a，b from t; -- fires
select a from t where b = ‘x，y’; -- fires
select a from t; -- fires
select 1; 统计每日订单 -- fires
select 2;
select 1; now the totals -- fires
insert into t select 2;
set mapreduce.job.name=日报； -- fires
select 1;
select '；，‘’ ', `名，字` from t; -- 注释；“引号”
set mapreduce.job.name=日报（测试），第一版;
select 1; select 2;
