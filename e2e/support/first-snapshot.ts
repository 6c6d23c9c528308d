import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** A new site takes one in the background, so its data folder is not at rest before that. */
export const waitForFirstSnapshot = (dataDir: string) =>
  expect
    .poll(() => readdir(join(dataDir, 'snapshots')).catch(() => []))
    .toEqual([expect.stringMatching(/^daily-.*sqlite$/)]);
