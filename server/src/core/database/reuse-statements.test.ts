import { reuseStatements } from './reuse-statements';
import { openConnection } from './sqlite-driver';

const COUNT = 'select value from json_each(?)';

test('a statement in use is prepared once, and one that has long been idle again', () => {
  const { prepare } = reuseStatements(openConnection(':memory:'));
  const [inUse, idle] = [prepare(COUNT), prepare('select 0')];
  for (let n = 1; n <= 1000; n++) [`select ${n}`, COUNT].forEach(prepare);
  expect(prepare(COUNT)).toBe(inUse);
  expect(prepare('select 0')).not.toBe(idle);
});

test('the same query can run while its rows are being streamed', () => {
  const { prepare } = reuseStatements(openConnection(':memory:'));
  const rows = prepare(COUNT).iterate(['[1, 2]']);
  rows.next();
  expect(prepare(COUNT).all(['[3]'])).toEqual([{ value: 3 }]);
  expect([...rows]).toEqual([{ value: 2 }]);
});

test('a statement that selects every column follows a change of the schema', () => {
  const connection = openConnection(':memory:');
  const { prepare } = reuseStatements(connection);
  connection.exec('create table notes as select 1 as old, 2 as kept');
  expect(prepare('select * from notes').all([])).toEqual([{ old: 1, kept: 2 }]);
  connection.exec('alter table notes drop old; alter table notes add added default 3');
  expect(prepare('select * from notes').all([])).toEqual([{ kept: 2, added: 3 }]);
});
