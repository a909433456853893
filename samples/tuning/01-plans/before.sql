select category, count(*) as n
from events
where to_date(ts) = '2026-05-17'
group by category;
