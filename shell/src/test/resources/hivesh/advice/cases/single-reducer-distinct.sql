select count(distinct user_id), count(*) from orders; -- fires on mr 2.3
select count(distinct user_id), count(distinct status), count(*) from orders; -- fires
select count(distinct user_id) from orders; -- fires on mr
select status, count(distinct user_id) from orders group by status;
select count(user_id) from (select user_id from orders group by user_id) g;
select count(distinct name), count(*) from categories;
