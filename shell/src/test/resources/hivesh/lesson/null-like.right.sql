select count(device) from events where pt = '20260517' and lower(device) not in ('', 'null');
