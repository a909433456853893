-- Every lesson works in a database of its own, on a copy of the sandbox's sample tables.
create database if not exists hivesh_learn;
use hivesh_learn;
create table if not exists events partitioned by (pt) as select * from default.events;
create table if not exists categories as select * from default.categories;
