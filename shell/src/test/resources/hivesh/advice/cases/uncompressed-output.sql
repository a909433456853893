insert overwrite table out_text select id, name from users; -- fires
!with hive.exec.compress.output=true insert overwrite table out_text select id, name from users;
insert overwrite table out_orc select id, name from users;
insert overwrite table out_text select count(*), status from users group by status;
insert overwrite table out_text select id, name from users where id = 5;
