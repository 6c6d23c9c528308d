import { test } from '../support/test';
import { expectSqliteToSurvive } from './support/kill-under-load';

// Each kill costs a start of the server. slow/kills.spec.ts has twenty.
test('5 kills under load lose and double nothing that was acknowledged', ({ site }) =>
  expectSqliteToSurvive(site, 5));
