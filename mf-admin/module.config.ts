import type { ModuleDeclaration, RouteDeclaration } from '@foyer-club/shared/rules';

const PANEL = '/admin';
const access = ['admin'] as const;
const inPanel = { panel: PANEL, access };

function page(path: string, title: string, component: string): RouteDeclaration {
  return { parent: PANEL, path, title, component, access };
}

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
    page('allEvents/editEvent', 'Edit Event', './src/events/form/edit-event-page.tsx'),
    page('allEvents/attendance', 'Attendance', './src/attendance/attendance-page.tsx'),
    page('allEvents/attendees', 'Attendees', './src/attendees/attendees-page.tsx'),
    page('allEvents/share', 'Share Event', './src/events/share/share-page.tsx'),
    page('addEvent', 'Add Event', './src/events/form/add-event-page.tsx'),
    page('messages', 'Messages', './src/messages/messages-page.tsx'),
    page('audit', 'Audit Log', './src/audit/audit-page.tsx'),
    page('mail', 'Mail', './src/mail/mail-page.tsx'),
    page('modules', 'Modules', './src/modules/modules-page.tsx'),
    page('club', 'Club', './src/club/club-page.tsx'),
    page('settings', 'Settings', './src/profile/settings-page.tsx'),
  ],
  menu: [{ label: 'Admin', path: PANEL, icon: 'shield', access, order: 40 }],
  sideMenu: [
    { ...inPanel, label: 'Dashboard', path: PANEL, icon: 'dashboard', order: 10 },
    { ...inPanel, label: 'Add User', path: '/admin/addUser', icon: 'user-plus', order: 20 },
    { ...inPanel, label: 'Import Members', path: '/admin/importMembers', icon: 'users', order: 25 },
    { ...inPanel, label: 'All Events', path: '/admin/allEvents', icon: 'calendar', order: 30 },
    { ...inPanel, label: 'Add Event', path: '/admin/addEvent', icon: 'calendar-plus', order: 40 },
    { ...inPanel, label: 'Messages', path: '/admin/messages', icon: 'inbox', order: 70 },
    { ...inPanel, label: 'Mail', path: '/admin/mail', icon: 'send', order: 72 },
    { ...inPanel, label: 'Audit Log', path: '/admin/audit', icon: 'history', order: 75 },
    { ...inPanel, label: 'Modules', path: '/admin/modules', icon: 'puzzle', order: 80 },
    { ...inPanel, label: 'Club', path: '/admin/club', icon: 'sparkles', order: 85 },
    { ...inPanel, label: 'Settings', path: '/admin/settings', icon: 'settings', order: 90 },
  ],
} satisfies ModuleDeclaration;
