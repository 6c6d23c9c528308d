export default {
  projects: ['<rootDir>/{shared,shell,server,module-kit,mf-*}/jest.config.js'],
  testTimeout: 60_000,
  maxWorkers: 2,
};
