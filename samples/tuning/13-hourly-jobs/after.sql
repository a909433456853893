set tez.shuffle-vertex-manager.min-src-fraction=1;
set tez.shuffle-vertex-manager.max-src-fraction=1;
create temporary table tmp_hour as
select category from events where pt = '${day}' and hour(ts) = ${hour};
insert overwrite table hourly partition (hr = '${day}${hour}')
select category, count(*) from tmp_hour group by category;
