import type { ModuleDeclaration } from '@foyer-club/shared/rules';

const path = '/sample-module';
const title = 'Sample Module';

// The site reads this to draw its menu and guard its pages, before any of your code is loaded.
export default {
  name: 'sample-module',
  contract: 1,
  routes: [{ path, title, component: './src/home-page.tsx', access: 'anyone' }],
  menu: [{ path, label: title, icon: 'sparkles', access: 'anyone' }],
} satisfies ModuleDeclaration;
