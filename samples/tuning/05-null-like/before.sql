select count(*) as with_device
from events
where pt = '20260517' and device != null and device != '';
