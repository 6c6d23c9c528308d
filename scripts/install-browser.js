import { canInstallDebianPackages, installDebianPackage } from './debian-packages.js';
import { findBrowser } from './find-browser.js';
import { main, run } from './run.js';

await main(() => {
  if (findBrowser()) return;

  console.log('No Chromium or Chrome was found. Installing one.');
  if (canInstallDebianPackages()) installDebianPackage('chromium-headless-shell');
  else run(['npx', 'playwright', 'install', '--no-shell', 'chromium']);
});
