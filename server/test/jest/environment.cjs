const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');
require('@foyer-club/module-kit/internal/compile-once');

// Libraries tell these apart with `instanceof`, so they and the tests must have the same ones.
const FROM_NODE = ['Date', 'Error'];

// Each read of a global goes through Jest's proxy. A constant of the same name is found first.
const MUCH_READ = 'Array, Boolean, JSON, Map, Math, Number, Object, Reflect, Set, String, Symbol';

module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    this.global.requireFromNode = require;
    runInContext(`const { ${MUCH_READ} } = globalThis;`, this.context);
  }
};
