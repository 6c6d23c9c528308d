// The run on PostgreSQL leaves out what never opens a database, and the demo, which is embedded.
const WITHOUT_DATABASE = [
  '/src/core/rich-text/',
  '/src/accounts/import/reading/',
  '/src/core/uploads/',
  '/src/operations/demo/open-demo',
  '/src/web/pages/draw-page',
];

export default {
  displayName: 'server',
  testEnvironment: '<rootDir>/test/jest/environment.cjs',
  globalSetup: '<rootDir>/test/jest/global-setup.ts',
  globalTeardown: '<rootDir>/test/jest/global-teardown.ts',
  setupFiles: ['<rootDir>/test/jest/load-libraries-once.cjs'],
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testPathIgnorePatterns: process.env.TEST_DATABASE_URL ? WITHOUT_DATABASE : [],
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
};
