insert overwrite table o select * from t distribute by rand(); -- fires
select * from a left join b on coalesce(a.k, concat('x', rand())) = b.k; -- fires
select k, count(*) from t group by k distribute by cast(rand() * 10 as int); -- fires
insert overwrite table o select * from t distribute by rand(7);
select * from t distribute by rand() sort by rand() limit 100;
select rand() from t where rand() < 0.1;
