import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/**
 * Jest settings for code that runs in the browser.
 * @param {string} displayName
 * @returns {import('jest').Config}
 */
export function browserTests(displayName) {
  const jsc = {
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic' } },
    target: 'es2022',
  };
  const compile = [resolve('@swc/jest'), { jsc }];
  return {
    displayName,
    roots: ['<rootDir>/src'],
    testEnvironment: resolve('./environment.cjs'),
    setupFilesAfterEnv: [resolve('./browser-gaps.cjs'), resolve('./strict-console.cjs')],
    transform: { '\\.tsx?$': compile, '/module-kit/dist/': compile },
    // shared ships as TypeScript source, and the kit as ES modules.
    transformIgnorePatterns: ['/node_modules/(?!@foyer-club/(shared|module-kit/dist)/)'],
    moduleNameMapper: {
      '\\.css$': resolve('identity-obj-proxy'),
      '\\.(svg|png|webp|wasm)$': resolve('./asset-url.cjs'),
    },
  };
}
