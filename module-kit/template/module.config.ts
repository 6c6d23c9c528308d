import type { ModuleDeclaration } from '@foyer-club/shared/rules';

const path = '/sample-module';
const title = 'Sample Module';
const signedIn = ['user', 'member', 'scanner', 'admin'] as const;

// The site reads this to draw its menu and guard its pages, before any of your code is loaded.
export default {
  name: 'sample-module',
  contract: 1,
  // Admins see these two, and the labels below, on the Modules page.
  title,
  description: 'People share ideas, and vote on them.',
  routes: [{ path, title, component: './src/home-page.tsx', access: 'anyone' }],
  menu: [{ path, label: title, icon: 'sparkles', access: 'anyone' }],
  // What the server stores for you, and who may do what. A missing list means nobody.
  collections: {
    ideas: {
      label: 'Ideas',
      fields: {
        text: { type: 'text', max: 200, label: 'Idea' },
      },
      read: ['anyone'],
      create: signedIn,
      remove: ['owner', 'admin'],
      readOwner: ['owner', 'admin'],
      limit: { by: ['owner'], max: 10 },
    },
    votes: {
      label: 'Votes',
      fields: { idea: { type: 'record', of: 'ideas', label: 'Idea' } },
      read: ['owner'],
      create: signedIn,
      remove: ['owner'],
      unique: ['owner', 'idea'],
      counts: { by: ['idea'], read: ['anyone'] },
    },
  },
} as const satisfies ModuleDeclaration;
