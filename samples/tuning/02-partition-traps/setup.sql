source ${samples}/tuning/common.sql;
create table if not exists visits partitioned by (d) as
select id, label as d
from events
lateral view explode(array('0516', '0517', '517', '0518am', '0518pm')) days as label
where pt = '20260517' and id % 10 = 0;
