source ${samples}/tuning/common.sql;
create table if not exists hourly (category string, n bigint) partitioned by (hr string);
drop table if exists tmp_hour;
set hivevar:day=20260517;
set hivevar:hour=09;
