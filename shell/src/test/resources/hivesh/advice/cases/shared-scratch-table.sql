drop table if exists tmp_hour; -- fires
create table tmp_hour as select * from events where hour = '${hour}';
insert into totals select count(*) from tmp_hour;
drop table tmp_hour;
drop table if exists tmp_${hour};
create table tmp_${hour} as select * from events;
select * from tmp_${hour};
drop table if exists mine;
create temporary table mine as select * from events;
select * from mine;
drop table if exists report;
create table report as select * from events;
