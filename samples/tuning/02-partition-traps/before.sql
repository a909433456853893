select d, count(*) as n
from visits
where d = 0517 or d rlike '0518*'
group by d;
