select regex_group_naive(url_decode_naive(url), 'ref=(\\S+)') as ref, count(*) as n
from urls
group by regex_group_naive(url_decode_naive(url), 'ref=(\\S+)');
