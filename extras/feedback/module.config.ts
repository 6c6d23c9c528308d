import { ROLES, type ModuleDeclaration } from '@foyer-club/shared/rules';

const HUB = '/manage/events/:id';
const access = 'event:manage';

export default {
  name: 'feedback',
  contract: 1,
  perEvent: true,
  title: 'Feedback',
  description: 'Those who came rate the event and comment, anonymously. Hosts see the results.',
  routes: [{ parent: HUB, path: 'feedback', component: './src/results/results-tab.tsx', access }],
  sideMenu: [
    { panel: HUB, label: 'Feedback', path: `${HUB}/feedback`, icon: 'star', access, order: 48 },
  ],
  slots: [
    { slot: 'ticket-admitted', component: './src/respond/on-ticket.tsx', access: ROLES, order: 30 },
    { slot: 'event-page', component: './src/respond/on-event.tsx', access: 'anyone', order: 30 },
    { slot: 'event-hub', component: './src/results/hub-summary.tsx', access, order: 30 },
  ],
  settings: {
    // No default, so that the usual question comes from the catalogs, in the reader's language.
    question: {
      type: 'text',
      max: 120,
      label: 'Question',
      hint: 'Shown above the stars at every event, as you type it. Leave it empty for “How was it?” in each reader’s language.',
    },
  },
  // Two collections, so that a host can remove a comment, but neither reword it nor touch a rating.
  collections: {
    ratings: {
      label: 'Ratings',
      fields: {
        event: { type: 'event', label: 'Event' },
        stars: { type: 'number', min: 1, max: 5, whole: true, label: 'Stars' },
      },
      anonymous: true,
      read: ['owner', 'host', 'admin'],
      create: ['attendee'],
      update: ['owner'],
      remove: ['owner'],
      unique: ['owner', 'event'],
      counts: { by: ['stars'], read: ['host', 'admin'] },
    },
    comments: {
      label: 'Comments',
      fields: {
        event: { type: 'event', label: 'Event' },
        text: { type: 'text', max: 1000, label: 'Comment' },
        // The link takes a comment away with its rating. Hosts would learn its writer's stars from it.
        rating: { type: 'record', of: 'ratings', read: ['owner'], label: 'Rating' },
      },
      anonymous: true,
      read: ['owner', 'host', 'admin'],
      create: ['attendee'],
      update: ['owner'],
      remove: ['owner', 'host', 'admin'],
      unique: ['owner', 'event'],
    },
  },
} as const satisfies ModuleDeclaration;
