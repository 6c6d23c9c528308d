const { TestEnvironment } = require('jest-environment-node');

// Libraries tell these apart with `instanceof`, so they and the tests must have the same ones.
const FROM_NODE = ['Date', 'Error'];

module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    this.global.requireFromNode = require;
  }
};
