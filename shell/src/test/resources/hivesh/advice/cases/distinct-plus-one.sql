select count(distinct c) + 1 from t; -- fires
select g, 1 + count(distinct c) n from t group by g; -- fires
select count(distinct c) + 1 from t where c is not null; -- fires
select count(distinct c) + 1 from t where d = '1' and c is not null; -- fires
select count(c) + 1, count(distinct c) + 2 from t;
select sum(x) / (count(distinct c) + 1) from t;
select a.id, count(distinct b.score) + 1 from t a join t b on a.g = b.g where b.score > a.score group by a.id;
select count(distinct c) + coalesce(max(if(c is null, 1, 0)), 0) from t;
