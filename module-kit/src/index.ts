export { buildModule } from './build/build-module.js';
