import { defineConfig } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.js';

// Playwright only runs the script here, which lets it use the journeys' helpers.
export default defineConfig({
  testMatch: 'take-screenshots.ts',
  outputDir: '../../test-results/screenshots',
  reporter: 'list',
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1440, height: 860 },
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser() },
  },
});
