import { createStore } from '@foyer-club/shared/host';
import { waitFor } from '@testing-library/react';
import { createMemoryRouter } from 'react-router';
import { routeTableOf } from '../routes/route-table';
import { fetchAhead, readyListedPages } from './fetch-ahead';

let version = 0;

/** What a link makes the browser ask for. */
async function askedFor(html: string, { role = undefined, at = '/' } = {}) {
  // Each call has addresses of its own, since none is asked for twice.
  const id = ++version;
  const module = {
    entry: `/${id}/entry.js`,
    components: { quiz: ['quiz.js'], panel: ['panel.js'], help: ['help.js'] },
    routes: [
      { path: '/quiz/:name', component: 'quiz', access: 'anyone', reads: [`/api/${id}/:name`] },
      { path: '/panel', component: 'panel', access: ['admin'] },
      { path: 'help', parent: '/panel', component: 'help', access: 'anyone' },
    ],
  };
  const asked = [];
  globalThis.fetch = async (input) => {
    asked.push(new URL(input.url ?? input).pathname.replace(`/${id}`, ''));
    return Response.json({});
  };
  const store = createStore();
  if (role) store.dispatch({ type: 'auth/signedIn', payload: { userData: { id: 'a', role } } });
  document.body.innerHTML = html;
  const router = createMemoryRouter(routeTableOf([module] as never), { initialEntries: [at] });
  fetchAhead(document.querySelector('a'), router, store);
  await new Promise((resolve) => setTimeout(resolve));
  return asked.sort();
}

test('a link fetches its route’s files and reads', async () => {
  expect(await askedFor('<a href="/quiz/a%3Fb">')).toEqual(['/api/a%3Fb', '/entry.js', '/quiz.js']);
});

test('a guarded page, and any below it, is fetched only for those who may open it', async () => {
  const link = '<a href="/panel/help">';
  expect(await askedFor(link)).toEqual([]);
  expect(await askedFor(link, { role: 'member' })).toEqual([]);
  expect(await askedFor(link, { role: 'admin' })).toEqual(['/entry.js', '/help.js', '/panel.js']);
});

test.each([
  '<a href="https://example.com/quiz/b">',
  '<a href="/quiz/b" target="_blank">',
  '<a href="/quiz/b" download>',
  '<a href="/quiz/open#top">',
  '<a href="/uploads/file">',
])('%s fetches nothing', async (link) => {
  expect(await askedFor(link, { at: '/quiz/open' })).toEqual([]);
});

test('nothing is fetched for somebody who saves data', async () => {
  Object.assign(navigator, { connection: { saveData: true } });
  const asked = await askedFor('<a href="/quiz/b">');
  Object.assign(navigator, { connection: undefined });
  expect(asked).toEqual([]);
});

test('the open module’s listed pages are made ready, if their files arrive', async () => {
  const routes = [
    { path: '/', component: 'home', access: 'anyone' },
    { path: '/quiz/:name', component: 'quiz', access: 'anyone' },
    { path: '/lost/:name', component: 'lost', access: 'anyone' },
    { path: '/marks/:name', component: 'marks', access: ['admin'] },
  ];
  const components = { quiz: ['quiz.js'], lost: ['lost.js'] };
  const table = routeTableOf([{ entry: '/listed/entry.js', components, routes }] as never);
  const loaded = [];
  for (const { handle, path } of table) if (handle) handle.preload = () => loaded.push(path);
  globalThis.fetch = async (url) => new Response('', { status: /lost/.test(`${url}`) ? 404 : 200 });
  const links = ['/quiz/a', '/quiz/b', '/lost/a', '/marks/a'].map((to) => `<a href="${to}"></a>`);
  document.body.innerHTML = `<main>${links.join('')}</main>`;

  readyListedPages(createMemoryRouter(table));
  await waitFor(() => expect(loaded).toEqual(['/quiz/:name']));
});
