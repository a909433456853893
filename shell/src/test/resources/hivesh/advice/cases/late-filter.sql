select e.id, c.name from events e left join categories c on e.category = c.category and e.pt = '0517'; -- fires
select * from (select pt, id, row_number() over (partition by user_id order by id) n from events) r where pt = '0517' and n = 1; -- fires
select e.id, c.name from events e left join categories c on e.category = c.category and c.name = 'x' where e.pt = '0517';
select e.id, c.name from events e join categories c on e.category = c.category and e.pt = '0517';
select sum(id) from (select pt, id from events) r where pt = '0517';
select u.id, a.name, b.name from users u left join categories a on u.name = a.name and u.status = 'a' left join categories b on u.name = b.name and u.status = 'b';
