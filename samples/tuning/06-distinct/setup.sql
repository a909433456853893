source ${samples}/tuning/common.sql;
set hive.execution.engine=mr;
