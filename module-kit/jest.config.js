export default {
  displayName: 'module-kit',
  roots: ['<rootDir>/src'],
  transform: { '\\.m?[jt]s$': '@swc/jest' },
  moduleNameMapper: { '^(\\.\\.?/.+)\\.js$': '$1' },
  // These come only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!postcss-nesting/|@csstools/)'],
};
