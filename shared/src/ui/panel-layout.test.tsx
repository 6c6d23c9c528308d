import { screen, within } from '@testing-library/react';
import { renderPage } from '../testing';
import { PanelLayout } from './panel-layout';

const entry = (label, path) => ({ panel: '/admin', label, path, icon: 'home', access: ['admin'] });
const sideMenu = [entry('Dashboard', '/admin'), entry('All Events', '/admin/allEvents')];

test.each([
  ['/admin', 'Dashboard'],
  ['/admin/allEvents/editEvent', 'All Events'],
])('at %s the side menu marks %s alone', (url, label) => {
  renderPage(
    <PanelLayout panel="/admin" title="Admin Panel">
      The page
    </PanelLayout>,
    { role: 'admin', url, modules: [{ name: 'mf-sample', routes: [], menu: [], sideMenu }] },
  );

  const menu = within(screen.getByRole('navigation', { name: 'Admin Panel' }));
  expect(menu.getByRole('link', { current: 'page' })).toHaveTextContent(label);
  expect(screen.getByRole('main')).toHaveTextContent('The page');
});
