select id, url from events where pt = '0517' order by url; -- fires
insert overwrite table out_orc select id, name from users order by name; -- fires
select id, name from users order by name limit 10;
select id, name from users sort by name;
select status, count(*) from users group by status order by status;
select * from (select status, count(*) n from users group by status) s order by n;
select id, name from users where id = 5 order by name;
select id, rank() over (order by name) from users;
select * from categories order by name;
