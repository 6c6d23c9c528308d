\set person random(1, 1000000000000000)
begin;
update events set issued = issued + 1 where id = 1 and issued < capacity;
insert into tickets (event_id, user_id, code) values (1, :person, gen_random_uuid());
insert into outbox (kind, recipient, payload) values ('ticket', 'student@example.edu', '{}');
commit;
