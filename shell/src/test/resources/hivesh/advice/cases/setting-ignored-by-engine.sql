set mapreduce.job.priority=HIGH;
set hive.execution.engine=mr;
set mapreduce.job.jvm.numtasks=10;
set hive.execution.engine=tez;
set mapred.max.split.size=32000000; -- fires
set hive.optimize.skewjoin=true; -- fires
set hive.merge.mapredfiles=true;
set hive.merge.tezfiles=true;
set mapreduce.job.reduces=5;
set mapreduce.map.memory.mb=4096;
!with hive.execution.engine=tez hive.tez.container.size=4096 select 1;
