export { buildModule } from './build/build-module.js';
export { buildShell } from './build/build-shell.js';
