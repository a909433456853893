select u.tier, count(*) as n
from events e
left join users u on u.id = e.user_id
where e.pt = '20260517'
group by u.tier;
