from t
insert into table o partition (d='1') select 'a', count(*) where k = 'a'
insert into table o partition (d='1') select 'b', count(*) where k = 'b'; -- fires
from t insert overwrite table o select a insert overwrite table default.O select b; -- fires
from t insert into o partition (d='1') select a insert into o partition (d='2') select a;
from t insert into o select a insert into other.o select a;
from t insert overwrite directory '/a' select a insert overwrite directory '/b' select a;
from t insert into o partition (d) select a, d insert into o partition (d) select b, d;
