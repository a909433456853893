-- 1 row that should not be there
select count(*) from events where pt = '20260517' and device is not null and device != '';
