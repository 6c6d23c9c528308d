export default {
  displayName: 'module-kit',
  roots: ['<rootDir>/src'],
  transform: { '\\.ts$': '@swc/jest' },
};
