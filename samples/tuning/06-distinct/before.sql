select count(distinct url) + 1 as urls, count(*) as n
from events
where pt = '20260517';
