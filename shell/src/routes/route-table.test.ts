import { matchRoutes } from 'react-router';
import { routeTableOf } from './route-table';

const moduleWith = (...routes) => ({
  routes: routes.map(([path, parent]) => ({ path, parent, component: './page', access: 'anyone' })),
});

const routesAt = routeTableOf([
  moduleWith(['/'], ['/admin'], ['', '/admin'], ['/quiz/:id'], ['/مسابقة']),
  moduleWith(['polls', '/Admin'], ['about', '/'], ['/:year/photos'], ['lost', '/missing']),
] as never);

const matchesAt = (path: string) => matchRoutes(routesAt(path), path)!.map(({ route }) => route);

test.each([
  ['/', ['/']],
  ['/about', ['/', 'about']],
  ['/admin', ['/admin', undefined]],
  ['/ADMIN/polls/', ['/admin', 'polls']],
  ['/quiz/7', ['/quiz/:id']],
  [encodeURI('/مسابقة'), ['/مسابقة']],
  ['/2027/photos', ['/:year/photos']],
  ['/missing/lost', ['*']],
])('%s finds its page', (path, expected) => {
  expect(matchesAt(path).map(({ path }) => path)).toEqual(expected);
});

test('a layout is kept from one of its pages to the next', () => {
  expect(matchesAt('/admin/polls')[0]).toBe(matchesAt('/admin')[0]);
});

test('other sections are left out, and an address that cannot be decoded has routes too', () => {
  const paths = routesAt('/quiz/100%').map(({ path }) => path);
  expect(paths).toContain('/quiz/:id');
  expect(paths).not.toContain('/admin');
});
