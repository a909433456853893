insert overwrite table out_orc select id, url from events where pt = '0517'; -- fires on tez
!with hive.merge.mapfiles=false create table fresh as select id from users; -- fires
!with hive.merge.tezfiles=true insert overwrite table out_orc select id, name from users;
insert overwrite table out_orc select id, name from users distribute by id;
insert overwrite table totals select status, count(*) from users group by status;
insert overwrite table out_orc select 1, name from categories;
