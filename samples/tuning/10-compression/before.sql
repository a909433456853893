drop table if exists logs;
set hive.exec.compress.output=true;
set mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.DefaultCodec;
create table logs as
select id, category, url, ts from events where pt >= '20260511';
select category, count(*) as n from logs group by category;
