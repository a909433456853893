-- the right rows in the wrong order
select * from (select id, amount from events where pt = '20260517' order by amount desc, id limit 10) top order by id limit 10;
