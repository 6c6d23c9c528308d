/* global beforeEach, afterEach */
// A console error fails its test. A test that expects one spies on `console.error` itself.
const { format } = require('node:util');

let errors = [];

beforeEach(() => {
  errors = [];
  console.error = (...args) => errors.push(format(...args));
});

afterEach(() => {
  if (errors.length > 0) throw new Error(`The test logged an error:\n${errors.join('\n')}`);
});
