set hive.auto.convert.join=false;
select o.id, c.name from orders o join categories c on o.status = c.name;
set mapreduce.job.reduces=100;
select o.id, c.name from orders o join categories c on o.status = c.name; -- fires
select o.id, r.cutoff from orders o join one_row r on o.shop_id = r.cutoff;
