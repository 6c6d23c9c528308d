import { ROLES, type ModuleDeclaration } from '@foyer-club/shared/rules';

const HUB = '/manage/events/:id';
const access = 'event:manage';
const title = 'Live Q&A';
const moderators = ['host', 'admin'] as const;
const audience = ['holder', ...moderators] as const;
const event = { type: 'event', label: 'Event' } as const;
const mark = { type: 'boolean', optional: true, write: moderators } as const;

export default {
  name: 'live-qa',
  contract: 1,
  perEvent: true,
  title,
  description:
    'Ticket holders ask questions and vote on their phones. Hosts moderate, and show them on a projector.',
  routes: [
    { path: '/qa/:id', title, component: './src/ask/ask-page.tsx', access: 'anyone' },
    { path: '/qa/:id/screen', title, component: './src/screen/screen-page.tsx', access },
    { parent: HUB, path: 'qa', title, component: './src/moderate/moderate-tab.tsx', access },
  ],
  sideMenu: [{ panel: HUB, label: 'Q&A', path: `${HUB}/qa`, icon: 'messages', access, order: 44 }],
  slots: [
    { slot: 'event-page', component: './src/links/event-link.tsx', access: 'anyone' },
    { slot: 'ticket-card', component: './src/links/ticket-link.tsx', access: 'anyone' },
    {
      slot: 'ticket-admitted',
      component: './src/links/admitted-link.tsx',
      access: ROLES,
      order: 10,
    },
  ],
  collections: {
    questions: {
      label: 'Questions',
      fields: {
        event,
        // Updating takes a moderator, and this field its owner, so what people voted for stays.
        text: { type: 'text', label: 'Question', max: 280, write: ['owner'] },
        answered: { ...mark, label: 'Answered' },
        hidden: { ...mark, label: 'Hidden' },
        onScreen: { ...mark, label: 'On the screen' },
      },
      read: audience,
      readWhen: { hidden: false },
      // Without `owner` here, the server makes one live reply for the whole hall.
      readOwner: moderators,
      create: ['holder'],
      update: moderators,
      remove: ['owner', ...moderators],
      limit: { by: ['owner', 'event'], max: 10 },
      // `unique` skips a record without the field, so `onScreen` is true or null, never false.
      unique: ['event', 'onScreen'],
    },
    votes: {
      label: 'Votes',
      fields: { event, question: { type: 'record', of: 'questions', label: 'Question' } },
      anonymous: true,
      read: ['owner'],
      create: ['holder'],
      remove: ['owner'],
      unique: ['owner', 'question'],
      counts: { by: ['question'], read: audience },
    },
  },
} as const satisfies ModuleDeclaration;
