source ${samples}/tuning/common.sql;
