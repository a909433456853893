source ${samples}/tuning/common.sql;
create table if not exists urls as
select concat(url, '&ref=%E7%BB%BF%E8%8C%B6+', n) as url
from events lateral view explode(array(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)) copies as n
where pt >= '20260511';
source ${samples}/udf/functions.sql;
