select sum(n) from zipped; -- fires
select sum(id) from users;
