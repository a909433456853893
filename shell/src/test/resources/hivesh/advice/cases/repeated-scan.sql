select sum(amount) from events where pt = '0517' and category = 'c1' union all
select max(amount) from events where pt = '0517' and category = 'c2'; -- fires
insert into totals select 'c1', count(*) from events where pt = '0517' and category = 'c1'; -- fires
insert into totals select 'c2', count(*) from events where pt = '0517' and category = 'c2';
insert into totals select 'c3', count(*) from events where pt = '0517' and category = 'c3';
select sum(amount) from events where pt = '0516' union all select sum(amount) from events where pt = '0517';
insert into totals select 'a', count(*) from events where pt = '0516';
insert into totals select 'b', count(*) from events where pt = '0517';
set hive.auto.convert.join.noconditionaltask=false;
select count(*) from orders o join users u on o.user_id = u.id;
select id from users where id in (select id + 1 from users);
