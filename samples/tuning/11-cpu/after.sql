!with tez.grouping.min-size=16777216 tez.grouping.max-size=25165824
select regex_group(url_decode(url), 'ref=(\\S+)') as ref, count(*) as n
from urls
group by regex_group(url_decode(url), 'ref=(\\S+)');
