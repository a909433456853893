load data local inpath '${samples}/data/orders-20260517.tsv'
overwrite into table orders partition (pt = '20260517');
select pt, count(*) as n, sum(amount) as amount
from orders
where pt >= '20260516'
group by pt;
