insert overwrite table out_orc select id, get_json_object(payload, '$.a') from events where pt = '0517' and get_json_object(payload, '$.a') > 5; -- fires
insert overwrite table out_orc select * from (select id, regexp_extract(name, '(\\d+)', 1) n from users) x where n != ''; -- fires
insert overwrite table out_orc select id, regexp_extract(name, '(\\d+)', 1) from users where name like 'user%';
insert overwrite table out_orc select id, upper(name) from users where upper(name) > 'A';
select u.id, c.name from users u join categories c on regexp_extract(u.name, '(\\d+)', 1) = c.name;
