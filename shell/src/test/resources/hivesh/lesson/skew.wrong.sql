-- 1 row missing
select u.tier, count(*) from events e join users u on u.id = e.user_id where e.pt = '20260517' group by u.tier;
