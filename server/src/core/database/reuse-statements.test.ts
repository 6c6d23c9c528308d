import Sqlite from 'better-sqlite3';
import { reuseStatements } from './reuse-statements';

const COUNT = 'select value from json_each(?)';

test('a statement in use is prepared once, and one that has long been idle again', () => {
  const { prepare } = reuseStatements(new Sqlite(':memory:'));
  const [inUse, idle] = [prepare(COUNT), prepare('select 0')];
  for (let n = 1; n <= 1000; n++) [`select ${n}`, COUNT].forEach(prepare);
  expect(prepare(COUNT)).toBe(inUse);
  expect(prepare('select 0')).not.toBe(idle);
});

test('the same query can run while its rows are being streamed', () => {
  const { prepare } = reuseStatements(new Sqlite(':memory:'));
  const rows = prepare(COUNT).iterate(['[1, 2]']);
  rows.next();
  expect(prepare(COUNT).all(['[3]'])).toEqual([{ value: 3 }]);
  expect([...rows]).toEqual([{ value: 2 }]);
});
