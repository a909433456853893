-- The tables of the cost rules' cases. Each large table or partition holds over 100 KB, and each small one under 1 KB.
set hive.exec.dynamic.partition.mode=nonstrict;
set hive.stats.column.autogather=false;
create temporary table numbers stored as textfile as
select n from (select 1) one lateral view posexplode(split(space(11999), ' ')) x as n, blank;

create external table events (id int, user_id int, category string, url string, amount int, payload string)
partitioned by (pt string) stored as textfile;
create external table lone (id int, url string) partitioned by (pt string) stored as textfile;
create external table orders (id int, user_id int, shop_id int, status string) stored as textfile;
create external table users (id int, name string, status string) stored as textfile;
create external table categories (category string, name string) stored as textfile;
create external table one_row (cutoff int) stored as textfile;

from numbers
insert overwrite table events partition (pt)
  select n, n % 997, concat('c', n % 6), concat('https://shop.example/item/', n), n % 100, concat('{"a":', n, '}'), concat('051', 5 + n % 3)
insert overwrite table lone partition (pt='0517') select n, concat('https://shop.example/item/', n)
insert overwrite table orders select n, if(n % 10 < 3, null, n), n, concat('status-', n % 3)
insert overwrite table users select n, concat('user-', n), concat('status-', n % 3)
insert overwrite table categories select concat('c', n), concat('Category ', n) where n < 6
insert overwrite table one_row select 50 where n = 0;
analyze table orders compute statistics for columns;

set mapreduce.job.reduces=20;
set hive.merge.mapredfiles=false;
create table crumbs stored as textfile as select n, concat('https://shop.example/item/', n) url from numbers distribute by n;
set mapreduce.job.reduces=-1;

set hive.exec.compress.output=true;
set mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.GzipCodec;
create table zipped stored as textfile as select n, md5(cast(n as string)) digest from numbers;
set hive.exec.compress.output=false;

create external table holes (id int) partitioned by (pt string) stored as textfile;
alter table holes add partition (pt='empty') partition (pt='gone');
create view all_events as select * from events;
create external table out_text (id int, url string) stored as textfile;
create external table out_orc (id int, url string) stored as orc;
create external table totals (kind string, n bigint) stored as orc;
