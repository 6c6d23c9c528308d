// Playwright runs the benchmarks for its browser and fixtures. None asserts anything about time.
import { defineConfig } from '@playwright/test';
import journeys from '../e2e/playwright.config';

export default defineConfig({
  testMatch: '**/*.bench.ts',
  outputDir: '../test-results',
  workers: 1,
  reporter: './support/table-reporter.ts',
  timeout: 20 * 60_000,
  expect: journeys.expect,
  use: journeys.use,
});
