insert overwrite table teas
select id, amount from events
where pt >= '20260511' and category = 'tea';
