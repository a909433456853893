select category, count(*) as n
from events
where pt = '20260517'
group by category;
