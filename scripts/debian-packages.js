import { existsSync } from 'node:fs';
import { run } from './run.js';

export const canInstallDebianPackages = () =>
  process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** @param {string} name */
export function installDebianPackage(name) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run(['apt-get', 'update', '-qq']);
  run(['apt-get', 'install', '-y', '-qq', name], { env });
}
