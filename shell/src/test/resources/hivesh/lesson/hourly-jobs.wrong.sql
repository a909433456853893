-- min-src-fraction unset
insert overwrite table hourly partition (hr = '${day}${hour}')
select category, count(*) from events where pt = '${day}' and hour(ts) = ${hour} group by category;
