// sanitize-html's parser ships only as ES modules, which Jest must compile on Node 20.
const HTML_PARSER = [
  'dom-serializer',
  'domelementtype',
  'domhandler',
  'domutils',
  'entities',
  'htmlparser2',
];

// The run on PostgreSQL leaves out what never opens a database, and the demo, which is embedded.
const WITHOUT_DATABASE = [
  '/src/core/rich-text/',
  '/src/accounts/import/reading/',
  '/src/core/uploads/',
  '/src/operations/demo/open-demo',
];

export default {
  displayName: 'server',
  testEnvironment: '<rootDir>/test/jest/environment.cjs',
  setupFiles: ['<rootDir>/test/jest/load-libraries-once.cjs'],
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testPathIgnorePatterns: process.env.TEST_DATABASE_URL ? WITHOUT_DATABASE : [],
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${HTML_PARSER.join('|')})/)`],
};
