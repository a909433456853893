source ${samples}/tuning/common.sql;
drop table if exists orders;
create table orders (id int, amount decimal(10, 2)) partitioned by (pt string)
row format delimited fields terminated by '\t';
load data local inpath '${samples}/data/orders-20260516.tsv' into table orders partition (pt = '20260516');
alter table orders add partition (pt = '20260517');
-- The accident: the directory goes, and the partition stays.
dfs -rm -r ${hiveconf:hive.metastore.warehouse.dir}/hivesh_learn.db/orders/pt=20260517;
