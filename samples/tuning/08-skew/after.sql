select u.tier, sum(e.n) as n
from (select user_id, count(*) as n
      from events
      where pt = '20260517'
      group by user_id) e
left join users u on u.id = e.user_id
group by u.tier;
