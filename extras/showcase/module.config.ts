import { ROLES, type ModuleDeclaration } from '@foyer-club/shared/rules';

const HUB = '/manage/events/:id';
const access = 'event:manage';
const title = 'Showcase';
const moderators = ['host', 'admin'] as const;

export default {
  name: 'showcase',
  contract: 1,
  title,
  description:
    'Ticket holders submit projects with a picture. Those that a host approves are public, and everybody who came has one vote.',
  perEvent: true,
  routes: [
    { path: '/showcase/:id', title, component: './src/showcase-page.tsx', access: 'anyone' },
    { parent: HUB, path: 'showcase', component: './src/hub/showcase-tab.tsx', access },
  ],
  sideMenu: [
    { panel: HUB, label: title, path: `${HUB}/showcase`, icon: 'trophy', access, order: 47 },
  ],
  slots: [
    { slot: 'event-sections', component: './src/gallery/event-section.tsx', access: 'anyone' },
    { slot: 'ticket-card', component: './src/entry/ticket-link.tsx', access: ROLES },
    { slot: 'ticket-admitted', component: './src/voting/invitation.tsx', access: ROLES, order: 20 },
  ],
  offers: ['project'],
  settings: {
    votingOpen: {
      type: 'boolean',
      label: 'Voting is open',
      hint: 'Switch it off before announcing winners. It holds for every event.',
      default: true,
    },
  },
  collections: {
    projects: {
      label: 'Projects',
      fields: {
        event: { type: 'event', label: 'Event' },
        title: { type: 'text', label: 'Title', max: 80 },
        team: { type: 'text', label: 'Team', max: 80 },
        description: { type: 'text', label: 'Description', max: 280 },
        picture: { type: 'picture', label: 'Picture' },
        link: { type: 'text', label: 'Link', max: 300, optional: true },
        // An owner may not write this, so the server unsets it whenever they edit.
        approved: { type: 'boolean', label: 'Approved', optional: true, write: moderators },
      },
      read: ['anyone'],
      readWhen: { approved: true },
      create: ['holder'],
      update: ['owner', ...moderators],
      remove: ['owner', ...moderators],
      unique: ['owner', 'event'],
    },
    votes: {
      label: 'Votes',
      fields: {
        event: { type: 'event', label: 'Event' },
        project: { type: 'record', label: 'Project', of: 'projects' },
      },
      anonymous: true,
      read: ['owner'],
      create: ['attendee'],
      remove: ['owner'],
      unique: ['owner', 'event'],
      counts: { by: ['project'], read: ['anyone'] },
      openWhen: 'votingOpen',
    },
  },
} as const satisfies ModuleDeclaration;
