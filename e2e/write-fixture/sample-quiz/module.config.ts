// A sample team's module, which uses what the module guide, the UI kit's page and the offline page show.
import type { ModuleDeclaration } from '@foyer-club/shared/rules';

export default {
  name: 'sample-quiz',
  contract: 1,
  routes: [
    { path: '/quiz', component: './src/events-page.tsx', access: 'anyone', title: 'Quiz' },
    {
      path: '/quiz/:id',
      component: './src/round-page.tsx',
      access: 'anyone',
      reads: ['/api/events/:id'],
    },
    { path: '/quiz-kit', component: './src/kit-page.tsx', access: 'anyone' },
    { path: '/quiz-notes', component: './src/notes-page.tsx', access: ['user'], offline: true },
    { parent: '/admin', path: 'quiz', component: './src/setup-page.tsx', access: ['admin'] },
  ],
  menu: [{ label: 'Quiz', path: '/quiz', icon: 'sparkles', access: 'anyone' }],
  sideMenu: [
    {
      panel: '/admin',
      label: 'Quiz setup',
      path: '/admin/quiz',
      icon: 'puzzle',
      access: ['admin'],
    },
  ],
  slots: [
    { slot: 'event-page', component: './src/quiz-link.tsx', access: 'anyone' },
    { slot: 'ticket-card', component: './src/ticket-note.tsx', access: ['user'] },
    { slot: 'landing-sections', component: './src/teaser.tsx', access: 'anyone' },
    { slot: 'admin-dashboard', component: './src/teaser.tsx', access: ['admin'] },
  ],
} satisfies ModuleDeclaration;
