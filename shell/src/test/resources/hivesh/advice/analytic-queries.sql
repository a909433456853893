-- Analytic queries over analytic-schema.sql, written as an analyst would and not to exercise any rule.
-- They are model-labelled as well written: any finding on them counts as false.

-- Star joins

select p.category, sum(s.quantity * s.price) revenue
from sales s
join products p on p.product_id = s.product_id
where s.dt = '2026-05-07'
group by p.category
order by revenue desc;

select st.region, p.brand, sum(s.quantity) units
from sales s
join stores st on st.store_id = s.store_id
join products p on p.product_id = s.product_id
where s.dt between '2026-05-03' and '2026-05-07'
group by st.region, p.brand
order by units desc limit 20;

select c.segment, count(distinct s.order_id) orders, avg(s.price) mean_price
from sales s, customers c
where s.customer_id = c.customer_id and s.dt >= '2026-05-05'
group by c.segment;

select k.week, sum(s.price - s.discount) net
from sales s
join calendar k on k.dt = s.dt
where s.dt between '2026-05-01' and '2026-05-07' and not k.is_holiday
group by k.week
order by k.week;

select coalesce(m.kind, 'none') promo, sum(s.discount) given
from sales s
left join promos m on m.promo_id = s.promo_id
where s.dt = '2026-05-07'
group by coalesce(m.kind, 'none');

select st.city, sum(s.quantity * (s.price - p.cost)) margin
from sales s
join stores st using (store_id)
join products p on s.product_id = p.product_id
where s.dt between '2026-05-03' and '2026-05-07' and st.region = 'region 1'
group by st.city
having sum(s.quantity) > 10;

select c.country, p.category, st.region, count(*) lines
from sales s, customers c, products p, stores st
where s.customer_id = c.customer_id and s.product_id = p.product_id and s.store_id = st.store_id and s.dt in ('2026-05-06', '2026-05-07')
group by c.country, p.category, st.region;

select p.name, coalesce(sum(s.quantity), 0) units
from products p
left join sales s on s.product_id = p.product_id and s.dt = '2026-05-07'
group by p.name
order by units limit 10;

select r.reason, sum(r.amount) / sum(s.price) share
from sales s
join refunds r on r.order_id = s.order_id and r.product_id = s.product_id
where s.dt between '2026-05-03' and '2026-05-07' and r.dt >= '2026-05-03'
group by r.reason;

select s.order_id, c.name, p.name product, s.price
from sales s
join customers c on c.customer_id = s.customer_id
join products p on p.product_id = s.product_id
where s.dt = '2026-05-07' and c.customer_id = 42
order by s.sold_at;

select m.kind, count(*) uses
from sales s
join promos m on m.promo_id = s.promo_id
where s.dt between '2026-05-03' and '2026-05-07' and s.dt between m.starts and m.ends
group by m.kind;

select st.store_id, count(s.order_id) lines
from (select *
  from sales
  where dt = '2026-05-07' and channel = 'web') s
right join stores st on st.store_id = s.store_id
group by st.store_id;

select /*+ mapjoin(p) */ p.brand, max(s.price) top_price
from sales s
join products p on p.product_id = s.product_id
where s.dt = '2026-05-07'
group by p.brand;

select year(c.signup_date) cohort, s.channel, sum(s.price) revenue
from customers c
join sales s on s.customer_id = c.customer_id
where s.dt > '2026-05-04' and c.country in ('CN', 'DE')
group by year(c.signup_date), s.channel;

select c.segment, v.device, avg(v.seconds) stay
from visits v
join customers c on c.customer_id = v.customer_id
where v.dt = '2026-05-07' and (v.device = 'phone' or c.segment = 'segment 1')
group by c.segment, v.device;

select p.category, sum(s.price) revenue
from sales s
join products p on p.product_id = s.product_id
where s.dt between '2026-05-03' and '2026-05-07' and ((p.brand = 'brand 1' and s.quantity between 1 and 2) or (p.brand = 'brand 2' and s.quantity between 3 and 5))
group by p.category;

select t.tag, sum(s.quantity) units
from (select product_id, tag
  from products lateral view explode(tags) x as tag) t
join sales s on s.product_id = t.product_id
where s.dt = '2026-05-07'
group by t.tag;

select c.name
from customers c
left semi join sales s on s.customer_id = c.customer_id and s.dt = '2026-05-07' and s.channel = 'web';

select c.customer_id
from customers c
left join (select distinct customer_id
  from sales
  where dt between '2026-05-03' and '2026-05-07') b on b.customer_id = c.customer_id
where b.customer_id is null;

select st.region, sum(if(datediff(s.dt, st.opened) < 365, s.price, 0)) young, sum(s.price) total
from sales s
join stores st on st.store_id = s.store_id
where s.dt like '2026-05-%'
group by st.region;

-- Common table expressions

with spend as (select customer_id, sum(price) total
  from sales
  where dt between '2026-05-03' and '2026-05-07'
  group by customer_id)
select c.segment, percentile_approx(cast(p.total as double), 0.5) median
from spend p
join customers c on c.customer_id = p.customer_id
group by c.segment;

with today as (select store_id, sum(price) r
  from sales
  where dt = '2026-05-07'
  group by store_id), earlier as (select store_id, sum(price) r
  from sales
  where dt = '2026-05-06'
  group by store_id)
select t.store_id, t.r / e.r - 1 growth
from today t
join earlier e on e.store_id = t.store_id
order by growth desc;

with baskets as (select order_id, count(*) lines, sum(price) total
  from sales
  where dt = '2026-05-07'
  group by order_id)
select lines, count(*) baskets, avg(total) mean
from baskets
group by lines
order by lines;

with seen as (select customer_id, count(*) n
  from visits
  where dt = '2026-05-07'
  group by customer_id), bought as (select customer_id, count(*) n
  from sales
  where dt = '2026-05-07'
  group by customer_id)
select count(b.customer_id) / count(*) conversion
from seen s
left join bought b on b.customer_id = s.customer_id;

with web as (select *
  from sales
  where channel = 'web')
select product_id, sum(quantity) units
from web
where dt = '2026-05-07'
group by product_id;

with rfm as (select customer_id, datediff('2026-05-07', max(dt)) recency, count(distinct order_id) frequency, sum(price) money
  from sales
  where dt between '2026-05-03' and '2026-05-07'
  group by customer_id)
select customer_id, ntile(5) over (order by recency desc) r, ntile(5) over (order by frequency) f, ntile(5) over (order by money) m
from rfm;

with sold as (select product_id, sum(price) amount
  from sales
  where dt between '2026-05-03' and '2026-05-07'
  group by product_id), back as (select product_id, sum(amount) amount
  from refunds
  where dt between '2026-05-03' and '2026-05-07'
  group by product_id)
select coalesce(s.product_id, b.product_id) product_id, nvl(s.amount, 0) - nvl(b.amount, 0) net
from sold s
full outer join back b on b.product_id = s.product_id;

with target as (select avg(cost) cost
  from products)
select count(*) dear
from sales s
cross join target t
where s.dt = '2026-05-07' and s.price > t.cost;

with grid as (select k.dt, st.store_id
  from calendar k
  cross join stores st), sold as (select dt, store_id, sum(price) r
  from sales
  where dt between '2026-05-03' and '2026-05-07'
  group by dt, store_id)
select g.dt, g.store_id, coalesce(s.r, 0) revenue
from grid g
left join sold s on s.dt = g.dt and s.store_id = g.store_id;

with firsts as (select customer_id, min(dt) first_day
  from visits
  where dt between '2026-05-03' and '2026-05-07'
  group by customer_id)
select f.first_day, datediff(s.dt, f.first_day) age, count(distinct s.customer_id) buyers
from firsts f
join sales s on s.customer_id = f.customer_id
where s.dt between '2026-05-03' and '2026-05-07'
group by f.first_day, datediff(s.dt, f.first_day);

with steps as (select customer_id, max(if(page = '/p/1', 1, 0)) home, max(if(page = '/p/2', 1, 0)) cart
  from visits
  where dt = '2026-05-07'
  group by customer_id)
select sum(home) home, sum(home * cart) cart
from steps;

with best as (select product_id, sum(price) r
  from sales
  where dt = '2026-05-01'
  group by product_id
  order by r desc limit 10)
select s.dt, sum(s.price) revenue
from sales s
join best b on b.product_id = s.product_id
where s.dt > '2026-05-01'
group by s.dt;

with hours as (select hour(sold_at) h, count(*) n
  from sales
  where dt = '2026-05-07'
  group by hour(sold_at))
select h, n, repeat('*', cast(n / 50 as int)) bar
from hours
order by h;

with days as (select distinct customer_id, dt
  from visits
  where dt between '2026-05-03' and '2026-05-07'), runs as (select customer_id, date_sub(dt, row_number() over (partition by customer_id
      order by dt)) anchor
  from days)
select customer_id, count(*) streak
from runs
group by customer_id, anchor
having count(*) >= 3;

with cheap as (select product_id
  from products
  where cost < 5), loyal as (select customer_id
  from customers
  where signup_date < date '2026-05-03')
select sum(s.quantity) units
from sales s
join cheap p on p.product_id = s.product_id
join loyal c on c.customer_id = s.customer_id
where s.dt = '2026-05-07';

-- Windows

select *
from (select store_id, order_id, price, row_number() over (partition by store_id
    order by price desc) n
  from sales
  where dt = '2026-05-07') r
where n <= 3;

select dt, sum(price) revenue, sum(sum(price)) over (order by dt) running
from sales
where dt between '2026-05-03' and '2026-05-07'
group by dt;

select dt, avg(n) over (order by dt rows between 2 preceding and current row) smooth
from (select dt, count(*) n
  from visits
  where dt between '2026-05-03' and '2026-05-07'
  group by dt) d;

select customer_id, visited_at, unix_timestamp(visited_at) - unix_timestamp(lag(visited_at) over (partition by customer_id
    order by visited_at)) gap
from visits
where dt = '2026-05-07';

select p.category, p.brand, sum(s.price) / sum(sum(s.price)) over (partition by p.category) share
from sales s
join products p on p.product_id = s.product_id
where s.dt = '2026-05-07'
group by p.category, p.brand;

select customer_id, first_value(page) over w entry, last_value(page) over w leaving
from visits
where dt = '2026-05-07' window w as (partition by customer_id
  order by visited_at rows between unbounded preceding and unbounded following);

select product_id, dense_rank() over (order by sum(quantity) desc) place
from sales
where dt between '2026-05-03' and '2026-05-07'
group by product_id
order by place limit 50;

select customer_id, sum(fresh) over (partition by customer_id
  order by visited_at) session_no
from (select customer_id, visited_at, if(unix_timestamp(visited_at) - unix_timestamp(lag(visited_at) over (partition by customer_id
        order by visited_at)) > 1800, 1, 0) fresh
  from visits
  where dt = '2026-05-07') v;

select page, next_page, count(*) n
from (select page, lead(page) over (partition by customer_id
    order by visited_at) next_page
  from visits
  where dt = '2026-05-07') p
where next_page is not null
group by page, next_page
order by n desc limit 25;

select order_id, price, percent_rank() over (partition by product_id
  order by price) place
from sales
where dt = '2026-05-07' and channel = 'store';

select order_id
from (select order_id, price, avg(price) over (partition by product_id) mean, stddev(price) over (partition by product_id) spread
  from sales
  where dt between '2026-05-03' and '2026-05-07') s
where abs(price - mean) > 3 * spread;

select customer_id, device
from (select customer_id, device, row_number() over (partition by customer_id
    order by visited_at desc) n
  from visits
  where dt >= '2026-05-06') v
where n = 1;

select store_id, dt, r - lag(r, 1, 0) over (partition by store_id
  order by dt) change
from (select store_id, dt, sum(price) r
  from sales
  where dt between '2026-05-03' and '2026-05-07'
  group by store_id, dt) d
order by store_id, dt;

select product_id, case when cume <= 0.8 then 'A' when cume <= 0.95 then 'B' else 'C' end class
from (select product_id, sum(r) over (order by r desc) / sum(r) over () cume
  from (select product_id, sum(price) r
    from sales
    where dt between '2026-05-03' and '2026-05-07'
    group by product_id) a) b;

select visit_id, count(*) over (partition by customer_id
  order by seconds range between 10 preceding and 10 following) alike
from visits
where dt = '2026-05-07';

select dt, order_id
from (select dt, order_id, rank() over (partition by dt
    order by price desc) n
  from sales) r
where dt = '2026-05-07' and n = 1;

select st.region, st.city, rank() over (partition by st.region
  order by count(*) desc) place
from sales s
join stores st on st.store_id = s.store_id
where s.dt = '2026-05-07'
group by st.region, st.city;

select customer_id, cume_dist() over (order by total) place
from (select customer_id, sum(seconds) total
  from visits
  where dt between '2026-05-03' and '2026-05-07'
  group by customer_id) t;

-- Rollups and aggregates

select st.region, st.city, sum(s.price) revenue
from sales s
join stores st on st.store_id = s.store_id
where s.dt = '2026-05-07'
group by st.region, st.city with rollup;

select channel, store_id, count(*) n
from sales
where dt between '2026-05-03' and '2026-05-07'
group by channel, store_id with cube;

select dt, device, grouping__id, count(distinct customer_id) people
from visits
where dt between '2026-05-03' and '2026-05-07'
group by dt, device grouping sets ((dt, device), (dt), ());

select p.category, p.brand, grouping(p.brand) subtotal, sum(s.quantity) units
from sales s
join products p on p.product_id = s.product_id
where s.dt = '2026-05-07'
group by rollup(p.category, p.brand)
order by p.category, p.brand;

select store_id, sum(case when channel = 'web' then price else 0 end) web, sum(case when channel = 'store' then price else 0 end) shop
from sales
where dt = '2026-05-07'
group by store_id;

select count(*) lines, sum(price) revenue, min(sold_at) first_sale, max(sold_at) last_sale
from sales
where dt = '2026-05-07';

select count(distinct customer_id) people
from visits
where dt = '2026-05-07';

select dt, count(distinct customer_id) people, count(distinct page) pages, count(*) hits
from visits
where dt between '2026-05-03' and '2026-05-07'
group by dt
order by dt;

select floor(price / 10) * 10 band, count(*) n
from sales
where dt = '2026-05-07'
group by floor(price / 10) * 10
order by band;

select customer_id, concat_ws(',', sort_array(collect_set(channel))) channels
from sales
where dt between '2026-05-03' and '2026-05-07'
group by customer_id
having size(collect_set(channel)) > 1;

select corr(price, quantity) r, covar_pop(discount, quantity) c
from sales
where dt between '2026-05-03' and '2026-05-07';

select device, percentile(seconds, array(0.5, 0.9, 0.99)) stays
from visits
where dt = '2026-05-07'
group by device;

select parse_url(referrer, 'HOST') site, count(*) n
from visits
where dt = '2026-05-07' and referrer is not null and referrer != ''
group by parse_url(referrer, 'HOST');

select date_format(sold_at, 'EEEE') weekday, round(avg(price), 2) mean
from sales
where substr(dt, 1, 7) = '2026-05'
group by date_format(sold_at, 'EEEE');

select order_id, product_id, count(*) copies
from sales
where dt = '2026-05-07'
group by order_id, product_id
having count(*) > 1;

select sum(if(promo_id is null, 1, 0)) / count(*) plain_share, sum(discount) / (count(distinct promo_id) + 1) per_promo
from sales
where dt = '2026-05-07'
group by channel;

select distinct device, page
from visits
where dt = '2026-05-07'
order by device, page;

select channel, max(struct(price, order_id)).col2 dearest
from sales
where dt = '2026-05-07'
group by channel;

select count(*) people
from (select customer_id
  from visits
  where dt between '2026-05-03' and '2026-05-07'
  group by customer_id) g;

select split(page, '/')[1] section, sum(seconds) / 3600 as hours_spent
from visits
where dt = '2026-05-07' and page rlike '^/p/[0-9]+$'
group by split(page, '/')[1];

-- Subqueries and set operations

select name
from customers
where customer_id in (select customer_id
  from sales
  where dt = '2026-05-07' and price > 80);

select p.name
from products p
where not exists (select 1
  from sales s
  where s.product_id = p.product_id and s.dt = '2026-05-07');

select count(*) n
from sales
where dt = '2026-05-07' and product_id not in (select product_id
  from refunds
  where dt = '2026-05-07');

select order_id, price
from sales
where dt = '2026-05-07' and price > (select avg(price)
  from sales
  where dt = '2026-05-06');

select s.order_id
from sales s
where s.dt = '2026-05-07' and s.price > (select 2 * avg(p.cost)
  from products p
  where p.product_id = s.product_id);

select store_id, sum(price) revenue
from sales
where dt = '2026-05-07'
group by store_id
having sum(price) > (select sum(amount)
  from refunds
  where dt = '2026-05-07');

select c.name
from customers c
where exists (select 1
  from visits v
  where v.customer_id = c.customer_id and v.dt = '2026-05-07') and c.customer_id not in (select customer_id
  from sales
  where dt = '2026-05-07' and customer_id is not null);

select customer_id
from visits
where dt = '2026-05-06' intersect
select customer_id
from visits
where dt = '2026-05-07';

select customer_id
from visits
where dt = '2026-05-07' except
select customer_id
from sales
where dt = '2026-05-07';

select kind, count(*) n
from (select 'sale' kind
  from sales
  where dt = '2026-05-07'
  union all
  select 'visit' kind
  from visits
  where dt = '2026-05-07'
  union all
  select 'refund' kind
  from refunds
  where dt = '2026-05-07') u
group by kind;

select customer_id
from sales
where dt = '2026-05-07'
union
select customer_id
from visits
where dt = '2026-05-07';

select a.store_id, a.r / b.total share
from (select store_id, sum(price) r
  from sales
  where dt = '2026-05-07'
  group by store_id) a, (select sum(price) total
  from sales
  where dt = '2026-05-06') b;

select count(t.customer_id) / count(*) retained
from (select distinct customer_id
  from visits
  where dt = '2026-05-01') f
left join (select distinct customer_id
  from visits
  where dt = '2026-05-02') t on t.customer_id = f.customer_id;

select a.product_id, b.product_id other, count(*) together
from sales a
join sales b on a.order_id = b.order_id
where a.dt = '2026-05-07' and b.dt = '2026-05-07' and a.product_id < b.product_id
group by a.product_id, b.product_id
order by together desc limit 10;

select avg(n) mean
from (select customer_id, count(*) n
  from visits
  where dt = '2026-05-07'
  group by customer_id) c
where n > 1;

select sum(price) revenue
from sales
where dt = date_sub('2026-05-08', 1) and store_id in (select store_id
  from stores
  where region = 'region 2');

select v.page, count(*) assisted
from visits v
join sales s on s.customer_id = v.customer_id
where v.dt = '2026-05-06' and s.dt = '2026-05-07' and v.visited_at < s.sold_at
group by v.page;

select category, n
from (select p.category, count(*) n
  from (select product_id
    from sales
    where dt = '2026-05-07' and discount > 0) s
  join products p on p.product_id = s.product_id
  group by p.category) c
where n > 5
order by n desc;

-- Looking at rows

select *
from sales
where dt = '2026-05-07' limit 20;

select order_id, price
from sales
where dt = '2026-05-07'
order by price desc limit 100;

select *
from visits
where dt between '2026-05-03' and '2026-05-07' and customer_id = 7
order by visited_at;

select visit_id
from visits
where dt = '2026-05-07' distribute by rand(1) sort by rand(1) limit 500;

select order_id, product_id
from sales
where dt = '2026-05-07' and (promo_id is null or promo_id = 3) and channel <> 'web';

select order_id, k, v
from sales lateral view explode(map('price', price, 'discount', discount)) m as k, v
where dt = '2026-05-07' and store_id = 3;

-- Writes

insert overwrite table daily_totals partition (dt = '2026-05-07')
select store_id, sum(price)
from sales
where dt = '2026-05-07'
group by store_id;

insert overwrite table scores
select customer_id, ln(1 + count(*))
from visits
where dt between '2026-05-03' and '2026-05-07'
group by customer_id;

from (select *
  from sales
  where dt = '2026-05-07') s
insert overwrite table daily_totals partition (dt = '2026-05-07')
select store_id, sum(price)
group by store_id
insert overwrite table scores
select customer_id, avg(price)
group by customer_id;

create table web_sales stored as orc as
select order_id, customer_id, price
from sales
where dt between '2026-05-03' and '2026-05-07' and channel = 'web' distribute by customer_id;

create temporary table big_spenders as
select customer_id, sum(price) total
from sales
where dt between '2026-05-03' and '2026-05-07'
group by customer_id
having sum(price) > 500;

insert into scores
select c.customer_id, count(v.visit_id)
from customers c
left join visits v on v.customer_id = c.customer_id and v.dt = '2026-05-07'
group by c.customer_id;
