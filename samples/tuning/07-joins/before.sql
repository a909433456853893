select c.name, count(*) as n
from events e
left join categories c on c.category = e.category and e.pt = '20260517'
group by c.name;
