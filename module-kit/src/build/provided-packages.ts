/** What the shell has loaded before any module runs. */
export const EAGER_PACKAGES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  '@foyer-club/shared',
  '@foyer-club/shared/internal',
];

/** What the shell fetches when a module first asks for it. */
export const LAZY_PACKAGES = [
  '@foyer-club/shared/data',
  '@foyer-club/shared/forms',
  '@foyer-club/shared/offline',
];

/** The shell holds the only copy of these. A module with its own would not see the shell's state. */
export const PROVIDED_PACKAGES = [...EAGER_PACKAGES, ...LAZY_PACKAGES];
