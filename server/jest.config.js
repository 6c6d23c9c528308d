// The run on PostgreSQL leaves out what is the same on any database, and the demo, which is embedded.
const PROVED_ON_SQLITE = [
  '/src/core/rich-text/',
  '/src/accounts/import/reading/',
  '/src/core/uploads/',
  '/src/operations/demo/open-demo',
  '/src/web/pages/draw-page',
  '/src/core/http/(compress-replies|connections|multipart|take-turns)',
  '/src/core/mail/(layout|mail-folder|smtp)',
  '/src/core/sheets/',
  '/test/(docs-links|engines|floors|line-ends|refusal-codes)',
];

export default {
  displayName: 'server',
  testEnvironment: '<rootDir>/test/jest/environment.cjs',
  globalSetup: '<rootDir>/test/jest/global-setup.ts',
  globalTeardown: '<rootDir>/test/jest/global-teardown.ts',
  setupFiles: ['<rootDir>/test/jest/load-libraries-once.cjs'],
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testPathIgnorePatterns: process.env.TEST_DATABASE_URL ? PROVED_ON_SQLITE : [],
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
};
