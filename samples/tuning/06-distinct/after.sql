select count(*) as urls, sum(n) as n
from (select url, count(*) as n
      from events
      where pt = '20260517'
      group by url) grouped;
