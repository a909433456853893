create table t (a string, b string);
select * from t where a is not null and a != '' and a != 'null' and a != 'NULL'; -- fires
select * from t where a != '' and b = 1 and a <> 'null'; -- fires
select * from t where a is not null and a not in ('', 'null', 'NULL');
select * from t where a is not null and a != '';
select * from t where a != '' and b != 'null';
