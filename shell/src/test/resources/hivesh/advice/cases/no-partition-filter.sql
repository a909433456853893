select category, count(*) from events group by category; -- fires
select sum(amount) from events where pt = '0517' or id = 3; -- fires
select id from events where amount = 3; -- fires
select sum(amount) from all_events; -- fires
select sum(e.amount) from categories c join events e on e.category = c.category; -- fires
with day as (select * from events where pt = '0517') select sum(amount) from day union all
select sum(amount) from events; -- fires
select sum(amount) from events e join categories c on e.pt = c.category where c.name = 'x'; -- fires on mr
select sum(amount) from events where pt = '0517';
select sum(amount) from events where pt between '0501' and '0531';
select sum(amount) from all_events where pt >= '0515';
select id from events where pt = '0517' and amount = 3;
select id from events where pt = 'none' and amount = 3;
select sum(amount) from events where pt = 'none';
select sum(id) from lone;
select * from events limit 10;
select id from events where amount > 3 limit 10;
