drop table if exists logs;
create table logs stored as orc as
select id, category, url, ts from events where pt >= '20260511';
