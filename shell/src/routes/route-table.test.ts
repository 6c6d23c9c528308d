import { matchRoutes } from 'react-router';
import { routeTableOf } from './route-table';

const moduleWith = (...routes) => ({
  routes: routes.map(([path, parent]) => ({ path, parent, component: './page', access: 'anyone' })),
});

const routes = routeTableOf([
  moduleWith(['/'], ['/admin'], ['', '/admin'], ['/quiz/:id'], ['/مسابقة']),
  moduleWith(['polls', '/Admin'], ['about', '/'], ['/:year/photos'], ['lost', '/missing']),
] as never);

const matchesAt = (path: string) => matchRoutes(routes, path)!.map(({ route }) => route);

// The router warns of an address that cannot be decoded.
beforeAll(() => jest.spyOn(console, 'warn').mockImplementation());

test.each([
  ['/', ['/']],
  ['/about', ['/', 'about']],
  ['/admin', ['/admin', undefined]],
  ['/ADMIN/polls/', ['/admin', 'polls']],
  ['/quiz/7', ['/quiz/:id']],
  ['/quiz/100%', ['/quiz/:id']],
  [encodeURI('/مسابقة'), ['/مسابقة']],
  ['/2027/photos', ['/:year/photos']],
  ['/missing/lost', ['*']],
])('%s finds its page', (path, expected) => {
  expect(matchesAt(path).map(({ path }) => path)).toEqual(expected);
});

test('a layout is kept from one of its pages to the next', () => {
  expect(matchesAt('/admin/polls')[0]).toBe(matchesAt('/admin')[0]);
});
