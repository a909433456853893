select max(regexp_extract(url, '(\\d+)', 1)) from events where pt = '0517'; -- fires
!with tez.grouping.max-size=33554432 mapreduce.input.fileinputformat.split.maxsize=33554432 select max(regexp_replace(name, 'a', 'b')) from users;
select max(upper(name)), sum(cast(id as bigint)), max(case when id > 1 then name end) from users;
select regexp_replace(max(name), 'a', 'b') from users;
select max(regexp_replace(name, 'a', 'b')) from categories;
