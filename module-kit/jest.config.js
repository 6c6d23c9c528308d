export default {
  displayName: 'module-kit',
  roots: ['<rootDir>/src'],
  transform: { '\\.[jt]s$': '@swc/jest' },
};
