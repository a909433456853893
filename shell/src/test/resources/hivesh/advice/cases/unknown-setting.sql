set mapreduce.reduce.tasks=10; -- fires
set mapreduce.job.pletedmaps=1; -- fires
set hive.exec.paralel=true; -- fires
set hiveconf:tez.grouping.max_size=1; -- fires
!with mapred.job.reduces=3 select 1; -- fires
set hive.hadoop.supports.splittable.combineinputformat=true; -- fires
set mapred.reduce.tasks=10;
set mapreduce.job.reduces;
set my.team.run.date=2026-05-17;
set day=0517;
set hivevar:hive.exec.paralel=1;
set spark.executor.memory=4g;
set orc.compress=SNAPPY;
set parquet.compression=SNAPPY;
set mapreduce.job.owner.team=growth;
