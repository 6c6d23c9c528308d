import { spawnSync } from 'node:child_process';
import { canInstallDebianPackages, installDebianPackage } from './debian-packages.js';
import { main } from './run.js';

await main(() => {
  if (!spawnSync('wrk', ['--version']).error) return;
  if (!canInstallDebianPackages()) {
    throw new Error('The benchmarks need the load generator wrk. Install it, and run them again.');
  }
  installDebianPackage('wrk');
});
