select sum(n) from crumbs; -- fires
select sum(id) from events;
