import { browserTests } from '@foyer-club/module-kit/jest';

export default browserTests('showcase');
