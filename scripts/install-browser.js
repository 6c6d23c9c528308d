import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';
import { main, run } from './run.js';

await main(() => {
  if (findBrowser()) return;

  console.log('No Chromium or Chrome was found. Installing one.');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run(['apt-get', 'update', '-qq']);
    run(['apt-get', 'install', '-y', '-qq', 'chromium-headless-shell'], { env });
  } else {
    run(['npx', 'playwright', 'install', '--no-shell', 'chromium']);
  }
});
