import { browserTests } from '@foyer-club/module-kit/jest';

const preset = browserTests('mf-admin');

export default {
  ...preset,
  // d3 ships only as ES modules.
  transform: { '\\.(tsx?|m?js)$': preset.transform['\\.tsx?$'] },
  transformIgnorePatterns: ['/node_modules/(?!@foyer-club/shared/|d3-|internmap/)'],
};
