const { AsyncLocalStorage } = require('node:async_hooks');
const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');
require('@foyer-club/module-kit/internal/compile-once');

// Libraries tell these apart with `instanceof`, so they and the tests must have the same ones.
const FROM_NODE = ['Date', 'Error'];

// Each read of a global goes through Jest's proxy. A constant of the same name is found first.
const MUCH_READ = 'Array, Boolean, JSON, Map, Math, Number, Object, Reflect, Set, String, Symbol';

// Node 20 hands every storage that was ever used to each new promise. A test file makes its own, so
// unless they are disabled, a worker slows down with each file and keeps them all in memory.
const usedStorages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  usedStorages.add(this);
  return run.apply(this, args);
};

module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    this.global.requireFromNode = require;
    runInContext(`const { ${MUCH_READ} } = globalThis;`, this.context);
  }

  async teardown() {
    for (const storage of usedStorages) storage.disable();
    usedStorages.clear();
    await super.teardown();
  }
};
