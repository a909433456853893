-- book | 0
insert into totals select category, count(*) from events
where pt = '20260517' and category != 'phone' group by category;
