select * from t where pt rlike '0517*'; -- fires
select * from t where pt regexp '${date}*'; -- fires
select * from t where pt not rlike '^2026_05*'; -- fires
select * from t where url rlike '*shop*'; -- fires
select * from t where pt rlike '0517.*';
select * from t where pt rlike '^[0-9]*';
select * from t where pt rlike '^10*$';
select * from t where pt rlike '\\d*';
select * from t where pt like '0517*';
