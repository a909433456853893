-- missed-map-join still fires
select c.name, count(*) from events e left join categories c on c.category = e.category
where e.pt = '20260517' group by c.name;
