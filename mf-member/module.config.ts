import type { ModuleDeclaration } from '@foyer-club/shared/rules';

const PANEL = '/member';
const access = ['member'] as const;

export default {
  name: 'mf-member',
  contract: 1,
  routes: [
    { path: PANEL, component: './src/panel/member-layout.tsx', access },
    {
      parent: PANEL,
      path: '',
      component: './src/overview/overview-page.tsx',
      access,
      title: 'Member Panel',
    },
  ],
  menu: [{ label: 'Member', path: PANEL, icon: 'pen', access, order: 30 }],
  sideMenu: [{ panel: PANEL, label: 'Overview', path: PANEL, icon: 'home', access, order: 10 }],
} satisfies ModuleDeclaration;
