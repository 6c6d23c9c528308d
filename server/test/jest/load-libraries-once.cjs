// Node loads the server's libraries, once for each worker. Jest would load them again for every
// test file, which takes longer than most files' tests, and on Node 20 it cannot load ES modules.
const { dependencies } = require('../../../package.json');

/** What Node loads in a package's place. */
const INSTEAD = {
  'file-type': ['file-type/core'],
  hucre: ['hucre/csv', 'hucre/xlsx'],
  'read-excel-file': ['read-excel-file/node'],
  // These two do not recognise an object or a pattern from another realm, so Jest loads them.
  'libphonenumber-js': [],
  'sanitize-html': [],
};

for (const name of Object.keys(dependencies).flatMap((name) => INSTEAD[name] ?? name)) {
  jest.doMock(name, () => globalThis.requireFromNode(name), { virtual: true });
}
