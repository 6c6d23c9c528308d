import { screen } from '@testing-library/react';
import { renderPage } from '../testing';
import { SiteNav } from './site-nav';

const entry = (label, path, more) => ({ label, path, access: 'anyone', inHeader: true, ...more });
const menu = [
  entry('Blog', '/blogs', { order: 2 }),
  entry('Events', '/#events', { order: 1 }),
  entry('Staff', '/staff', { access: ['admin'] }),
  entry('Quiz', '/quiz', { inHeader: undefined }),
];
const modules = [{ name: 'mf-sample', routes: [], menu, sideMenu: [] }];
const shown = () => screen.getAllByRole('listitem').map((item) => item.textContent);

test('the header has the links that are declared for it and for the reader', () => {
  renderPage(<SiteNav />, { modules, url: '/blogs' });
  expect(shown()).toEqual(['Events', 'Blog']);
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Blog');
});

test('a page’s own sections stand in for the links to its anchors', () => {
  renderPage(<SiteNav sections={<li>Top</li>} />, { modules });
  expect(shown()).toEqual(['Top', 'Blog']);
});

test('with no module that declares a link, there is nothing to unfold', () => {
  renderPage(<SiteNav />);
  expect(screen.queryByRole('navigation')).toBeNull();
});
