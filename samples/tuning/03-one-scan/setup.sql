source ${samples}/tuning/common.sql;
create table if not exists totals (kind string, n bigint);
