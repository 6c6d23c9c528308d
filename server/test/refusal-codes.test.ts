import '../src/app';
import { defineRefusals } from '../src/core/refusals/define-refusals';
import { knownCodes, statusOf } from '../src/core/refusals/wording';
import pinned from './fixtures/refusal-codes.json';

test('the catalogs hold the codes of fixtures/refusal-codes.json, which programs rely on', () => {
  const statuses = knownCodes().map((code) => [code, statusOf({ code })]);
  expect(Object.fromEntries(statuses)).toEqual(pinned);
});

test('a code that another catalog has stops the server from loading', () => {
  expect(() => defineRefusals({ event_not_found: [404, () => 'Sample.'] })).toThrow(
    'Two catalogs have the code event_not_found.',
  );
});
