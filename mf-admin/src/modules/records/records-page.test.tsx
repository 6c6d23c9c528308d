import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { sampleLending } from '../../../test/sample-lending';
import RecordsPage from './records-page';

const DATA = '/data/lending';
const AT = '2027-03-01T22:00:00.000Z';
const event = sampleEvent({ id: 'e1', title: 'Sample fair' });
const item = {
  id: 'i1',
  createdAt: AT,
  owner: { id: 'u1', name: 'Sara' },
  event: 'e1',
  name: '<b>Drill</b>',
  due: '2027-03-05T09:00:00.000Z',
  photo: { url: '/whole', smallUrl: '/small' },
  manual: { url: '/manual', name: 'drill.pdf', size: 2048 },
};

function open(collection, others = {}) {
  const replies = {
    'GET /platform/modules': { modules: [sampleLending({ enabled: false })] },
    'GET /events/mine': { data: [event], total: 1 },
    'GET /events/e1': { data: event },
    [`GET ${DATA}/items`]: { data: [item], total: 26 },
    ...others,
  };
  const { user, calls } = renderPage(<RecordsPage />, {
    role: 'admin',
    path: '/admin/modules/:name/:collection',
    url: `/admin/modules/lending/${collection}`,
    replies,
  });
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  const asked = () => calls.map(({ line }) => line).filter((line) => line.includes(DATA));
  return { user, press, replies, asked };
}

const textsOf = (role) => screen.getAllByRole(role).map(({ textContent }) => textContent);

test('an undated collection has no column of times', async () => {
  const module = sampleLending();
  const { collections } = module.schema;
  const schema = {
    collections: { ...collections, items: { ...collections!.items, undated: true } },
  };
  open('items', { 'GET /platform/modules': { modules: [{ ...module, schema }] } });
  await screen.findByRole('link', { name: 'Sample fair' });
  expect(textsOf('columnheader').slice(-2)).toEqual(['Added by', 'Actions']);
  expect(textsOf('cell').join()).not.toContain('Mar 2, 2027');
});

test('an admin reads the records of a module that is off, by page and by event', async () => {
  const { user, asked } = open('items');
  await screen.findByRole('link', { name: 'Sample fair' });
  expect(textsOf('columnheader').join()).toBe(
    'Event,Name,Due,Photo,Manual,Checked,Added by,Added,Actions',
  );
  expect(textsOf('cell').join('|')).toMatch(
    /^Sample fair\|<b>Drill<\/b>\|Mar 5, 2027, 12:00\sPM\|\|drill.pdf 2 KB\|No\|Sara\|Mar 2, 2027, 1:00\sAM/,
  );
  expect(screen.getByRole('img', { name: 'Photo' })).toHaveAttribute('src', '/small');
  expect(screen.getByRole('note')).toHaveTextContent(/^Admins cannot read “Serial”.$/);

  await user.click(screen.getByText('Next'));
  await waitFor(() => expect(asked().at(-1)).toContain('?page=2&'));
  await user.selectOptions(screen.getByLabelText('Filter by event'), 'e1');
  await waitFor(() =>
    expect(asked().at(-1)).toBe(`GET ${DATA}/items?event=e1&page=1&size=25&sort=-createdAt`),
  );
});

test('an export has the chosen event, and a refused one says why', async () => {
  const line = `GET ${DATA}/items/export.xlsx?event=e1`;
  const { press } = open('items?event=e1', { [line]: failureReply(413, 'Too many rows.') });
  await press('Export Excel');
  expect(await screen.findByText('Too many rows.')).toBeVisible();
});

test.each([
  ['deleted', { data: item }],
  ['already gone', Response.json({ code: 'record_not_found' }, { status: 404 })],
])('deleting says what goes with a record, which is then %s', async (_, reply) => {
  const { press, replies } = open('items', { [`DELETE ${DATA}/items/i1`]: reply });
  await press('Delete');
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /<b>Drill<\/b>.*pictures and files.*in “Loans” and “ratings” is deleted too/,
  );
  replies[`GET ${DATA}/items`] = { data: [], total: 0 };
  await press('Yes, Delete');
  expect(await screen.findByText('The record is deleted.')).toBeVisible();
  expect(await screen.findByText('No records to show')).toBeVisible();
});

test('where admins cannot delete it says who can, and a linked record goes by its text', async () => {
  open('loans', {
    [`GET ${DATA}/loans`]: { data: [{ id: 'l1', createdAt: AT, item: 'i1' }], total: 1 },
    [`GET ${DATA}/items/i1`]: { data: item },
  });
  expect(await screen.findByRole('cell', { name: '<b>Drill</b>' })).toBeVisible();
  expect(screen.getByRole('note')).toHaveTextContent('deleted only by the person who added it.');
  expect(screen.queryByRole('button', { name: 'Delete' })).toBeNull();
});

test('records that admins cannot read are not asked for, and their totals are shown', async () => {
  const data = [
    { stars: 5, count: 7 },
    { stars: 4, count: 2 },
  ];
  const { asked } = open('ratings', { [`GET ${DATA}/ratings/counts`]: { data } });
  const table = await screen.findByRole('table', { name: 'Totals' });
  expect(
    within(table)
      .getAllByRole('row')
      .map(({ textContent }) => textContent),
  ).toEqual(['StarsRecords', '57', '42']);
  expect(screen.getByRole('note')).toHaveTextContent('can be read only by the event’s hosts.');
  expect(screen.queryByRole('button', { name: /^Export/ })).toBeNull();
  expect(asked()).toEqual([`GET ${DATA}/ratings/counts`]);
});

test('records that cannot be fetched say why, and can be tried again', async () => {
  const { press, replies } = open('items', { [`GET ${DATA}/items`]: failureReply(500, 'Down.') });
  expect(await screen.findByText('Error fetching records: Down.')).toBeVisible();
  replies[`GET ${DATA}/items`] = { data: [item], total: 1 };
  await press('Try again');
  expect(await screen.findByRole('link', { name: 'Sample fair' })).toBeVisible();
});
