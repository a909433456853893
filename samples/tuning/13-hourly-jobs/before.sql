set mapreduce.job.reduce.slowstart.completedmaps=1;
drop table if exists tmp_hour;
create table tmp_hour as
select category from events where pt = '${day}' and hour(ts) = ${hour};
insert overwrite table hourly partition (hr = '${day}${hour}')
select category, count(*) from tmp_hour group by category;
