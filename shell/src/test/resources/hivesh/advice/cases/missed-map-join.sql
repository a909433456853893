select count(*) from users u join categories c on u.name = c.name;
set hive.auto.convert.join=false;
select count(*) from users u join categories c on u.name = c.name; -- fires
select u.id, c.category from users u left join categories c on u.name = c.name; -- fires
select u.id, c.category from categories c left join users u on u.name = c.name;
select u.id, c.category from users u right join categories c on u.name = c.name;
select u.id, c.category from users u full join categories c on u.name = c.name;
select count(*) from users u join orders o on u.id = o.id;
