set hive.auto.convert.join=false;
select o.id, u.name from orders o left join users u on o.user_id = u.id; -- fires
select o.id, u.name from users u right join orders o on o.user_id = u.id; -- fires
select o.id, u.name from orders o join users u on o.user_id = u.id;
select o.id, u.name from users u left join orders o on o.user_id = u.id;
select o.id, u.name from orders o left join users u on o.shop_id = u.id;
select o.id, u.name from orders o left join users u on o.user_id = u.id where o.user_id is not null;
