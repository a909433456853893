source ${samples}/tuning/common.sql;
-- As on a cluster where someone once switched map joins off.
set hive.auto.convert.join=false;
