source ${samples}/tuning/common.sql;
create table if not exists users as
select user_id as id, if(user_id % 4 = 0, 'gold', 'plain') as tier
from events where pt = '20260511' and user_id is not null group by user_id;
-- As if users were too large for a map join.
set hive.auto.convert.join=false;
