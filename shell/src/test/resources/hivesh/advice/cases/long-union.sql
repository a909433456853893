insert overwrite table o partition (d='1') -- fires
select 1 from a union all select 2 from b union all select 3 from c union all select 4 from d union all select 5 from e where x = 1;
insert overwrite table o select 1 from a union all select 2 from b;
insert overwrite table o select 1 union all select 2 union all select 3 union all select 4 union all select 5;
insert overwrite table o select 1 from a union all select 2 from b union all select 3 from c union all select 4 from d union all select 5 from o;
