select count(*) as with_device
from events
where pt = '20260517'
  and (device is not null and device not in ('', 'null', 'NULL'));
