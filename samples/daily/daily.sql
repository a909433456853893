-- Sums up one day of events by category. Give the day as --hivevar day=20260517.
-- Running a day again replaces it, so a scheduler may retry this script at any point.
create database if not exists reports;
create table if not exists reports.daily_categories (
  category string,
  name string,
  events bigint,
  with_device bigint,
  amount decimal(20, 2)
) partitioned by (pt string) stored as orc;

-- Temporary, so that runs for two days cannot meet in it.
create temporary table day_totals as
select category,
       count(*) as events,
       count(case when device is not null and device not in ('', 'null', 'NULL') then 1 end) as with_device,
       sum(amount) as amount
from events
where pt = '${day}'
group by category;

-- A day that has not arrived fails the job, rather than being reported as zeros.
select assert_true(count(*) > 0) from day_totals;

-- From categories, so that one with no events gets a row too.
insert overwrite table reports.daily_categories partition (pt = '${day}')
select c.category, c.name, coalesce(t.events, 0), coalesce(t.with_device, 0), coalesce(t.amount, 0)
from categories c
left join day_totals t on t.category = c.category;
