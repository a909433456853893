-- Its bytes written
set hive.exec.compress.output=false;
drop table if exists logs;
create table logs as select id, category, url, ts from events where pt >= '20260511';
