import { PAGE_SIZES, type ModuleDeclaration } from '@foyer-club/shared/rules';

export default {
  name: 'mf-public',
  contract: 1,
  routes: [
    {
      path: '/',
      component: './src/landing/landing-page.tsx',
      access: 'anyone',
      reads: [`/api/events/all/1/${PAGE_SIZES.publicEvents}?status=all`],
    },
    {
      path: '/events/:id',
      component: './src/events/event-page.tsx',
      access: 'anyone',
      reads: ['/api/events/:id'],
    },
  ],
} satisfies ModuleDeclaration;
