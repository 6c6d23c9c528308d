import { browserTests } from '@foyer-club/module-kit/jest';

export default { ...browserTests('sample-module'), testTimeout: 30_000 };
