import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/find-browser.js';

const IN_PSEUDO_LANGUAGE = ['every-screen', 'journey', 'waitlist'];

const BROWSER_FLAGS = [
  '--disable-quic',
  // A page here lives for seconds, too short to repay an emulated GPU or optimised code.
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--js-flags=--no-opt --no-maglev',
];

export default defineConfig({
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  projects: [
    { name: 'embedded', testIgnore: ['scale/**', 'slow/**'] },
    // These need PostgreSQL and S3.
    { name: 'scale', testMatch: 'scale/**/*.spec.ts' },
    // These take too long for CI.
    { name: 'slow', testMatch: 'slow/**/*.spec.ts' },
    // These run again in a pseudo-language.
    { name: 'words', testMatch: IN_PSEUDO_LANGUAGE.map((name) => `e2e/${name}.spec.ts`) },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    // Far from the club's zone, so that a date shown in the device's own zone fails its test.
    timezoneId: 'America/Los_Angeles',
    // What a service worker fetches is out of `page.route`'s reach. Tests of it allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
});
