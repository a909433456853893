set hive.strict.checks.cartesian.product=false;
select count(*) from orders cross join users; -- fires
select o.id, c.name from orders o, categories c; -- fires
select count(*) from orders o join users u on o.user_id = u.id;
select count(*) from orders o, users u where o.user_id = u.id;
select o.id / t.n from orders o cross join (select sum(id) n from users) t;
select o.id from orders o cross join one_row r where o.id > r.cutoff;
select id from orders where id not in (select id from users);
select a.name, b.name from categories a cross join categories b;
