-- A shop's warehouse for analytic-queries.sql. A day of sales or visits holds over 100 KB, and the other tables less.
set hive.exec.dynamic.partition.mode=nonstrict;
set hive.stats.column.autogather=false;
create temporary table numbers stored as textfile as
select n, concat('2026-05-0', 1 + n % 7) dt from (select 1) one lateral view posexplode(split(space(20999), ' ')) x as n, blank;

create external table sales (order_id bigint, customer_id int, product_id int, store_id int, promo_id int, channel string,
  quantity int, price decimal(10,2), discount decimal(10,2), sold_at timestamp) partitioned by (dt string) stored as textfile;
create external table visits (visit_id bigint, customer_id int, page string, referrer string, device string, seconds int,
  visited_at timestamp) partitioned by (dt string) stored as textfile;
create external table refunds (order_id bigint, product_id int, reason string, amount decimal(10,2)) partitioned by (dt string) stored as orc;
create external table customers (customer_id int, name string, segment string, country string, signup_date date, email string) stored as orc;
create external table products (product_id int, name string, category string, brand string, cost decimal(10,2), tags array<string>) stored as orc;
create external table stores (store_id int, city string, region string, opened date) stored as orc;
create external table promos (promo_id int, kind string, starts string, ends string) stored as orc;
create external table calendar (dt string, week int, is_holiday boolean) stored as orc;
create external table daily_totals (store_id int, revenue decimal(20,2)) partitioned by (dt string) stored as orc;
create external table scores (customer_id int, score double) stored as orc;

from numbers
insert overwrite table sales partition (dt)
  select n div 2, n % 1000, n % 200, n % 20, if(n % 3 = 0, n % 10, null), if(n % 4 = 0, 'web', 'store'), 1 + n % 5, n % 90 + 0.99, n % 3,
    concat(dt, ' 1', n % 10, ':00:00'), dt
insert overwrite table visits partition (dt)
  select n, n % 1000, concat('/p/', n % 200), 'https://search.example/?q=tea', if(n % 2 = 0, 'phone', 'desktop'), n % 300,
    concat(dt, ' 1', n % 10, ':00:00'), dt
insert overwrite table refunds partition (dt) select n, n % 200, concat('reason ', n % 4), n % 50, dt where n < 500
insert overwrite table customers
  select n, concat('Customer ', n), concat('segment ', n % 4), if(n % 2 = 0, 'CN', 'DE'), dt, concat(n, '@mail.example') where n < 1000
insert overwrite table products
  select n, concat('Product ', n), concat('category ', n % 8), concat('brand ', n % 15), n % 40, array('new', 'sale') where n < 200
insert overwrite table stores select n, concat('City ', n), concat('region ', n % 4), dt where n < 20
insert overwrite table promos select n, concat('kind ', n % 3), dt, '2026-05-07' where n < 10
insert overwrite table calendar select dt, 18 + n div 3, n = 0 where n < 7;
