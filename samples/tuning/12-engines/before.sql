select pt, count(*) as n, sum(amount) as amount
from orders
where pt >= '20260516'
group by pt;
