-- It should have 2 columns, not 1
select count(distinct url) from events where pt = '20260517';
