select sum(id) from holes; -- fires on tez
select sum(id) from holes where pt = 'empty';
