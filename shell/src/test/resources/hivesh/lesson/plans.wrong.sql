-- Its partitions: 2.
select category, count(*) from events
where pt >= '20260516' and to_date(ts) = '2026-05-17' group by category;
