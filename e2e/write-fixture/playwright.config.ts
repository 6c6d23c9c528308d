import { defineConfig } from '@playwright/test';

// Playwright only runs the script here, which lets it use the journeys' helpers.
export default defineConfig({
  testMatch: 'write-fixture.ts',
  outputDir: '../../test-results/fixture',
  reporter: 'list',
  timeout: 120_000,
});
