import type { ModuleDeclaration } from '@foyer-club/shared/rules';

export default {
  name: 'mf-scanner',
  contract: 1,
  routes: [
    {
      path: '/qrScanner',
      component: './src/door/door-page.tsx',
      access: 'door:scan',
      title: 'QR Scanner',
      offline: true,
    },
  ],
  menu: [{ label: 'QR Scanner', path: '/qrScanner', icon: 'scan', access: 'door:scan', order: 20 }],
} satisfies ModuleDeclaration;
