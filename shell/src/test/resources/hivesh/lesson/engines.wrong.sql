-- 20260517 | 4 | 744.59
alter table orders drop partition (pt = '20260517');
select pt, count(*), sum(amount) from orders group by pt;
