-- Its plan still has url_decode_naive
!with tez.grouping.min-size=16777216 tez.grouping.max-size=25165824
select ref, count(*) from (select regex_group(url_decode_naive(url), 'ref=(\\S+)') ref from urls) t group by ref;
