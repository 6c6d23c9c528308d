import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { floors } from './scripts/lint/floors.js';
import { LITERAL_REPLY, literalText, translateLate } from './scripts/lint/texts.js';
import { ownTables } from './scripts/lint/own-tables.js';

const TESTS = ['**/*.test.*', '**/test/**', 'e2e/**', 'bench/**'];
const SOURCE = ['{*,extras/*}/src/**/*.{ts,tsx}'];
const BROWSER_SOURCE = ['{shared,shell,mf-*,extras/*}/src/**/*.{ts,tsx}'];

const OTHER_PACKAGES = {
  regex: String.raw`^((\.\./)+(shell|server|shared|module-kit|mf-[^/]+)/|mf-|@foyer-club/(shell|server|module-kit))`,
  message: 'Packages reach each other through @foyer-club/shared alone.',
};
const PROVIDED_THROUGH_SHARED = {
  regex:
    '^(react-router|react-redux|react-toastify|@reduxjs/|formik|yup|@foyer-club/shared/(forms-|offline-)?host)',
  message: 'A second copy would not see the shell’s state. Import it from @foyer-club/shared.',
};
const SHARED_BEYOND_RULES = {
  regex: '^@foyer-club/shared(?!/(rules|internal/rules|internal/routes|internal/record-types)$)',
  message: 'Code that runs in Node imports only the rules and route types of @foyer-club/shared.',
};
const BEYOND_THE_GUIDE = {
  regex: String.raw`^(@foyer-club/shared/(?!(data|forms|offline|rules|testing)$)|(\.\./)+(extras|feedback|live-qa|showcase)/)`,
  message: 'An extra uses only what the module guide shows, as any team’s module does.',
};
const ANY_DEPENDENCY = {
  regex: String.raw`^(?!\./)`,
  message: 'The rules entry depends on nothing.',
};

const UNCHECKED_CALL =
  'Use defineEndpoints and request, which the compiler compares with the API’s description.';

const INSIDE_A_PACKAGE = {
  regex: String.raw`^(\.\./)+(shell|server|shared|module-kit|mf-[^/]+)/`,
  message: 'Import an entry that the package declares, such as @foyer-club/server/testing.',
};

const boundary = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

// The DOM's types have these. Newer parts of the language are kept out by tsconfig's `lib`.
const NOT_IN_SAFARI_16 = [
  'AbortSignal.any',
  'URL.canParse',
  'URL.parse',
  'checkVisibility',
  'hidePopover',
  'requestClose',
  'requestIdleCallback',
  'showPopover',
  'startViewTransition',
  'togglePopover',
];

export default defineConfig(
  globalIgnores([
    '**/dist',
    '.nx',
    'teams',
    'data',
    'data-demo',
    'test-results',
    'playwright-report',
  ]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: [...SOURCE, 'shell/service-worker/**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['shared/src/api/generated-*.ts'],
    rules: { '@typescript-eslint/no-redundant-type-constituents': 'off' },
  },
  { files: BROWSER_SOURCE, extends: [reactHooks.configs.flat.recommended] },
  {
    files: BROWSER_SOURCE,
    ignores: [
      ...TESTS,
      'shared/src/testing/**',
      'shared/src/api/{define-endpoints,fetch-route,fetch-with-progress,send-request}.ts',
      'shared/src/live/open-stream.ts',
    ],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'XMLHttpRequest'].map((name) => ({ name, message: UNCHECKED_CALL })),
      ],
      'no-restricted-properties': [
        'error',
        ...['injectEndpoints', 'enhanceEndpoints', 'fetch', 'sendBeacon'].map((property) => ({
          property,
          message: UNCHECKED_CALL,
        })),
        ...NOT_IN_SAFARI_16.map((name) => {
          const [property, object] = name.split('.').reverse();
          return { ...(object && { object }), property, message: 'Safari 16 does not have it.' };
        }),
      ],
    },
  },
  {
    files: SOURCE,
    ignores: TESTS,
    plugins: { texts: { rules: { literal: literalText, late: translateLate } } },
    rules: { 'texts/late': 'error' },
  },
  {
    files: BROWSER_SOURCE,
    ignores: [...TESTS, 'shared/src/testing/**', 'shared/src/api/generated-*.ts'],
    rules: { 'texts/literal': 'error' },
  },
  {
    files: ['server/src/**/*.ts'],
    ignores: [...TESTS, 'server/src/{core/config,operations/demo}/**', '**/*-command.ts'],
    rules: { 'no-restricted-syntax': ['error', LITERAL_REPLY] },
  },
  { files: TESTS, languageOptions: { globals: { ...globals.jest, ...globals.browser } } },
  boundary('{shared,shell}/src/**', OTHER_PACKAGES),
  boundary('mf-*/src/**', OTHER_PACKAGES, PROVIDED_THROUGH_SHARED),
  boundary('extras/*/src/**', OTHER_PACKAGES, PROVIDED_THROUGH_SHARED, BEYOND_THE_GUIDE),
  boundary('{server,module-kit}/src/**', OTHER_PACKAGES, SHARED_BEYOND_RULES),
  boundary('shared/src/rules/**', ANY_DEPENDENCY),
  {
    files: ['server/src/**/*.ts'],
    ignores: TESTS,
    plugins: { foyer: { rules: { floors, 'own-tables': ownTables } } },
    rules: { 'foyer/floors': 'error', 'foyer/own-tables': 'error' },
  },
  {
    // Migrations and a restore work on every table, with no feature running.
    files: [
      'server/src/core/database/{migrate.ts,migrations/**}',
      'server/src/operations/backup/**',
    ],
    rules: { 'foyer/own-tables': 'off' },
  },
  {
    files: ['e2e/**', 'bench/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [INSIDE_A_PACKAGE] }] },
  },
);
