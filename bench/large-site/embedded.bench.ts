import { test } from '@playwright/test';
import { report } from '../support/report';
import { measureReads } from './measure-reads';
import { measureWrites } from './measure-writes';
import { withPair } from './sample-site';

test('a large site, embedded', () =>
  withPair(async (pair) => {
    // First, since the reads warm only the large site up.
    report('embeddedWrites', await measureWrites(pair, 'embedded'));
    report('embeddedReads', await measureReads(pair.large, 'embedded'));
  }));
