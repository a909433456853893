insert into totals
select s.kind, s.n
from (select count(case when category = 'car' then 1 end) c0,
             count(case when category = 'fin' then 1 end) c1,
             count(case when category = 'tea' then 1 end) c2,
             count(case when category = 'home' then 1 end) c3,
             count(case when category = 'book' then 1 end) c4
      from events where pt = '20260517') a
lateral view stack(5, 'car', c0, 'fin', c1, 'tea', c2, 'home', c3, 'book', c4) s as kind, n;
