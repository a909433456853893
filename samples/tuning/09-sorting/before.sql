select id, amount
from events
where pt = '20260517'
order by amount desc, id;
