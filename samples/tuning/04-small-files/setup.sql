source ${samples}/tuning/common.sql;
create table if not exists teas (id bigint, amount decimal(10, 2));
-- A map task for each file, as a large table would have.
set tez.grouping.min-size=262144;
set tez.grouping.max-size=524288;
