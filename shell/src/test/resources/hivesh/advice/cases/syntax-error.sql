select a, from t; -- fires
select `from` from t;
select a from t where ${condition} order by ${columns} limit ${n};
select a from t ${unbound_clause} ${other};
quit;
add jar /tmp/x.jar;
!set outputformat csv2
select 'never closed; -- fires
