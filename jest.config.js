export default {
  projects: ['<rootDir>/{shared,shell,server,module-kit,mf-*,extras/*}/jest.config.js'],
  testTimeout: 60_000,
  maxWorkers: 2,
};
