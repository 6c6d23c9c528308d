import type { MenuIconName, ModuleDeclaration, RouteDeclaration } from '@foyer-club/shared/rules';

const PANEL = '/admin';
const access = ['admin'] as const;
const inPanel = { panel: PANEL, access };

function page(path: string, title: string, component: string): RouteDeclaration {
  return { parent: PANEL, path, title, component, access };
}

const MY_EVENTS = '/manage/events';
const HUB = `${MY_EVENTS}/:id`;
const forHosts = { access: 'event:manage' } as const;

const TABS: [path: string, title: string, icon: MenuIconName, component: string][] = [
  ['', 'Overview', 'dashboard', './src/hub/overview/overview-tab.tsx'],
  ['people', 'People', 'users', './src/attendees/attendees-page.tsx'],
  ['door', 'Door', 'scan', './src/attendance/attendance-page.tsx'],
  ['messages', 'Messages', 'inbox', './src/event-messages/messages-tab.tsx'],
  ['settings', 'Settings', 'settings', './src/events/form/edit-event-page.tsx'],
  ['share', 'Share', 'send', './src/events/share/share-page.tsx'],
];

export default {
  name: 'mf-admin',
  contract: 1,
  routes: [
    {
      path: PANEL,
      component: './src/panel/admin-layout.tsx',
      access,
      deniedRedirect: { member: '/qrScanner', scanner: '/qrScanner' },
    },
    page('', 'Dashboard', './src/dashboard/dashboard-page.tsx'),
    page('addUser', 'Add User', './src/users/add-user-page.tsx'),
    page('importMembers', 'Import Members', './src/user-import/import-page.tsx'),
    page('allEvents', 'All Events', './src/events/list/all-events-page.tsx'),
    page('allEvents/editEvent', 'Edit Event', './src/hub/into-hub.tsx'),
    page('allEvents/attendance', 'Attendance', './src/hub/into-hub.tsx'),
    page('allEvents/attendees', 'Attendees', './src/hub/into-hub.tsx'),
    page('allEvents/share', 'Share Event', './src/hub/into-hub.tsx'),
    page('addEvent', 'Add Event', './src/events/form/add-event-page.tsx'),
    page('messages', 'Messages', './src/messages/messages-page.tsx'),
    page('audit', 'Audit Log', './src/audit/audit-page.tsx'),
    page('mail', 'Mail', './src/mail/mail-page.tsx'),
    page('modules', 'Modules', './src/modules/modules-page.tsx'),
    page('modules/:name', 'Modules', './src/modules/module/module-page.tsx'),
    page('modules/:name/:collection', 'Modules', './src/modules/records/records-page.tsx'),
    page('club', 'Club', './src/club/club-page.tsx'),
    page('settings', 'Settings', './src/profile/settings-page.tsx'),

    { ...forHosts, path: MY_EVENTS, component: './src/hub/manage-layout.tsx' },
    {
      ...forHosts,
      parent: MY_EVENTS,
      path: '',
      title: 'My Events',
      component: './src/hub/my-events/my-events-page.tsx',
    },
    {
      parent: MY_EVENTS,
      path: 'new',
      title: 'Add Event',
      component: './src/events/form/add-event-page.tsx',
      access: 'event:create',
    },
    { ...forHosts, parent: MY_EVENTS, path: ':id', component: './src/hub/hub-layout.tsx' },
    ...TABS.map(([path, title, , component]) => ({
      ...forHosts,
      parent: HUB,
      path,
      title,
      component,
    })),
  ],
  menu: [
    { label: 'Admin', path: PANEL, icon: 'shield', access, order: 40 },
    { ...forHosts, label: 'My Events', path: MY_EVENTS, icon: 'calendar', order: 35 },
  ],
  sideMenu: [
    { ...inPanel, label: 'Dashboard', path: PANEL, icon: 'dashboard', order: 10 },
    { ...inPanel, label: 'Add User', path: '/admin/addUser', icon: 'user-plus', order: 20 },
    { ...inPanel, label: 'Import Members', path: '/admin/importMembers', icon: 'users', order: 25 },
    { ...inPanel, label: 'My Events', path: MY_EVENTS, icon: 'ticket', order: 28 },
    { ...inPanel, label: 'All Events', path: '/admin/allEvents', icon: 'calendar', order: 30 },
    { ...inPanel, label: 'Add Event', path: '/admin/addEvent', icon: 'calendar-plus', order: 40 },
    { ...inPanel, label: 'Messages', path: '/admin/messages', icon: 'inbox', order: 70 },
    { ...inPanel, label: 'Mail', path: '/admin/mail', icon: 'send', order: 72 },
    { ...inPanel, label: 'Audit Log', path: '/admin/audit', icon: 'history', order: 75 },
    { ...inPanel, label: 'Modules', path: '/admin/modules', icon: 'puzzle', order: 80 },
    { ...inPanel, label: 'Club', path: '/admin/club', icon: 'sparkles', order: 85 },
    { ...inPanel, label: 'Settings', path: '/admin/settings', icon: 'settings', order: 90 },

    {
      ...forHosts,
      panel: MY_EVENTS,
      label: 'My Events',
      path: MY_EVENTS,
      icon: 'calendar',
      order: 10,
    },
    {
      panel: MY_EVENTS,
      label: 'Add Event',
      path: `${MY_EVENTS}/new`,
      icon: 'calendar-plus',
      access: 'event:create',
      order: 20,
    },
    ...TABS.map(([path, label, icon], index) => ({
      ...forHosts,
      panel: HUB,
      label,
      path: path ? `${HUB}/${path}` : HUB,
      icon,
      order: 10 * (index + 1),
    })),
  ],
} satisfies ModuleDeclaration;
