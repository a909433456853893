-- 517 | 1000
select d, count(*) from visits where d like '%517' or d like '0518%' group by d;
