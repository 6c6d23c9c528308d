import { screen, within } from '@testing-library/react';
import { renderPage } from '../testing';
import { PanelLayout } from './panel-layout';

const entry = (label, path) => ({ panel: '/admin', label, path, icon: 'home', access: ['admin'] });
const sideMenu = [entry('Dashboard', '/admin'), entry('All Events', '/admin/allEvents')];

const open = (url, home?) =>
  renderPage(
    <PanelLayout panel="/admin" title="Admin Panel" home={home}>
      The page
    </PanelLayout>,
    { role: 'admin', url, modules: [{ name: 'mf-sample', routes: [], menu: [], sideMenu }] },
  );

test.each([
  ['/admin', 'Dashboard'],
  ['/ADMIN/allevents/', 'All Events'],
  ['/admin/allEvents/editEvent', 'All Events'],
])('at %s the side menu marks %s alone', (url, label) => {
  open(url);

  const menu = within(screen.getByRole('navigation', { name: 'Admin Panel' }));
  expect(menu.getByRole('link', { current: 'page' })).toHaveTextContent(label);
  expect(screen.getByRole('main')).toHaveTextContent('The page');
});

test('an entry that names a rule shows to its holders, whatever their role', () => {
  const sideMenu = [
    { ...entry('My events', '/admin/events'), access: 'event:manage' },
    { ...entry('People', '/admin/people'), access: 'user:manage' },
  ];
  renderPage(
    <PanelLayout panel="/admin" title="Admin Panel">
      The page
    </PanelLayout>,
    {
      role: 'user',
      rules: ['event:manage'],
      modules: [{ name: 'mf-sample', routes: [], menu: [], sideMenu }],
    },
  );

  const menu = within(screen.getByRole('navigation', { name: 'Admin Panel' }));
  expect(menu.getByRole('link', { name: 'My events' })).toBeInTheDocument();
  expect(menu.queryByRole('link', { name: 'People' })).toBeNull();
});

test('a panel that opens on one of its pages marks that one', () => {
  open('/admin', '/admin/allEvents');
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('All Events');
});

test('on a phone the menu unfolds, and folds again on a choice or Escape', async () => {
  const { user } = open('/admin');
  const toggle = screen.getByRole('button', { name: 'Pages', expanded: false });

  await user.click(toggle);
  expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await user.click(screen.getByRole('link', { name: 'All Events' }));
  expect(toggle).toHaveAttribute('aria-expanded', 'false');
  expect(toggle).toHaveFocus();

  await user.keyboard('{Enter}{Tab}{Escape}');
  expect(toggle).toHaveAttribute('aria-expanded', 'false');
  expect(toggle).toHaveFocus();
});
