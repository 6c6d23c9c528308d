import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { sampleLending } from '../../../test/sample-lending';
import ModulePage from './module-page';

const LIST = 'GET /platform/modules';
const PATH = '/platform/modules/lending';
const DONE = { message: 'Done.' };

async function open(changes = {}, others = {}) {
  const replies = { [LIST]: { modules: [sampleLending(changes)] }, ...others };
  const { user, calls } = renderPage(<ModulePage />, {
    role: 'admin',
    path: '/admin/modules/:name',
    url: '/admin/modules/lending',
    replies,
  });
  await screen.findByText(/^What it stores$|not found/);
  const press = (name) => user.click(screen.getByRole('button', { name }));
  return { user, press, replies, writes: () => calls.filter(({ line }) => line !== LIST) };
}

const factsOf = (name) =>
  within(screen.getByRole('region', { name }))
    .getAllByRole('definition')
    .map(({ textContent }) => textContent)
    .slice(1);

test('records that outlive their owner are said to', async () => {
  const kit = { fields: {}, create: ['admin'], read: ['anyone'] };
  await open({ schema: { collections: { kit } } });
  expect(factsOf('kit').at(-1)).toBe(
    'A record stays, without a name, when the account that added it is deleted.',
  );
});

test('what a module stores is in plain words, before it is switched on', async () => {
  await open({ enabled: false });
  expect(screen.getByText('1,201 records, with 2 KB of files')).toBeVisible();
  expect(screen.getByRole('region', { name: 'Items' })).toHaveTextContent(
    /1,200 records.*Event Name textDue date, optional/,
  );
  expect(factsOf('Items')).toEqual([
    'anyone, even without an account',
    'anyone who is logged in',
    'admins, the event’s hosts and the person who added it',
    'admins',
    'admins and the event’s hosts',
    '“Serial” can be read only by the person who added it.',
    '“Checked” can be filled in only by admins and the event’s hosts.',
    'Unless “Checked” is “Yes”, a record is seen only by admins, the event’s hosts and the person who added it.',
    'A change by somebody who cannot fill in “Checked” hides the record again.',
    'Records can be added or changed only while the setting “Open” is on, as it is now.',
  ]);
  expect(factsOf('Loans').slice(2)).toEqual([
    'nobody',
    'the person who added it',
    'admins and the event’s hosts, where they can read the record',
    'Each person can have only one record with the same “Item”.',
    'At most 5 records can have the same “Item”.',
  ]);
  expect(factsOf('ratings').slice(4)).toEqual([
    'nobody, not even admins: the records are anonymous',
    'admins, counted by “Stars”',
    'Nobody is told at what time of day a record was added.',
  ]);
  expect(screen.getAllByRole('link', { name: 'See Records' })).toHaveLength(2);
  expect(screen.getByRole('link', { name: 'See Totals' })).toHaveAttribute(
    'href',
    '/admin/modules/lending/ratings',
  );
});

test('an address that names no module says so', async () => {
  await open({ name: 'other' });
  expect(screen.getByText('Module not found')).toBeVisible();
});

test('settings send only what changed, with dates by the club’s clocks', async () => {
  const line = `PUT ${PATH}/settings`;
  const refusal = failureReply(400, 'Enter 1 or more.', { days: 'Enter 1 or more.' });
  const { user, press, replies, writes } = await open({}, { [line]: refusal });
  const field = (label) => screen.getByLabelText(label);
  expect(field('Greeting')).toHaveAccessibleDescription(
    'Above the list. Left empty, it is “Hello”.',
  );

  await user.type(field('Days'), 'x');
  await press('Save Changes');
  await waitFor(() => expect(field('Days')).toHaveAccessibleDescription('Enter a number.'));
  await user.clear(field('Days'));
  await user.type(field('Days'), '٠');
  await press('Save Changes');
  await waitFor(() => expect(field('Days')).toHaveAccessibleDescription('Enter 1 or more.'));

  const closes = '2027-03-01T22:00:00.000Z';
  replies[line] = { settings: { open: false, greeting: 'Hello', days: 3, closes, desk: 'West' } };
  await user.clear(field('Days'));
  await user.type(field('Days'), '3');
  await user.clear(field('Greeting'));
  await user.click(field('Open'));
  await user.type(field('Closes'), '2027-03-02T01:00');
  await user.selectOptions(field('Desk'), 'West');
  await press('Save Changes');
  await waitFor(() => expect(field('Greeting')).toHaveValue('Hello'));
  expect(field('Closes')).toHaveValue('2027-03-02T01:00');

  await user.click(field('Open'));
  await press('Save Changes');
  await waitFor(() =>
    expect(writes().map(({ body }) => body)).toEqual([
      { values: { days: 0 } },
      { values: { open: false, greeting: null, closes, desk: 'West' } },
      { values: { open: true } },
    ]),
  );
});

test('a wider reading says who would see what, and only what was read is approved', async () => {
  const changes = [
    { code: 'wider_read', collection: 'loans', fields: [], who: ['holder'] },
    { code: 'wider_field_read', collection: 'items', fields: ['serial'], who: ['anyone'] },
  ];
  const line = `POST ${PATH}/schema/approve`;
  const { press, replies, writes } = await open(
    { awaited: { id: 'first', version: '3.0.0', changes } },
    { [line]: failureReply(409, 'It has changed.') },
  );
  expect(
    screen.getByText('“Loans” could also be read by the event’s ticket holders.'),
  ).toBeVisible();
  expect(
    screen.getByText('In “Items”, “Serial” could also be read by anyone, even without an account.'),
  ).toBeVisible();

  const awaited = { id: 'second', version: '4.0.0', changes: [{ ...changes[0], who: ['member'] }] };
  replies[LIST] = { modules: [sampleLending({ awaited } as object)] };
  await press('Approve');
  await press('Yes, Approve');
  expect(await screen.findByText('It has changed.')).toBeVisible();
  await screen.findByText('“Loans” could also be read by members.');
  expect(screen.getByRole('dialog')).not.toHaveTextContent('members');

  replies[line] = DONE;
  await press('Cancel');
  await press('Approve');
  await press('Yes, Approve');
  expect(await screen.findByText('Done.')).toBeVisible();
  expect(writes().map(({ body }) => body)).toEqual([{ seen: 'first' }, { seen: 'second' }]);
});

describe('removing', () => {
  async function ask(name, changes = {}) {
    const page = await open(changes, { [`DELETE ${PATH}`]: DONE });
    await page.press('More actions');
    await page.press(name);
    return page;
  }

  test('keeps the data unless asked', async () => {
    const { press, writes } = await ask('Remove Module');
    await press('Yes, Remove');
    await waitFor(() => expect(location.pathname).toBe('/admin/modules'));
    expect(writes()).toMatchObject([{ line: `DELETE ${PATH}?data=keep` }]);
  });

  test.each([
    ['Remove Module', {}],
    ['Delete Its Data', { isRemoved: true, enabled: false }],
    ['Delete Its Data', { isExtra: true, builtinVersion: '1.0.0', enabled: false }],
  ])('"%s" of %j deletes data only once the name is typed', async (name, changes) => {
    const { user, press, writes } = await ask(name, changes);
    if (name === 'Remove Module') await user.click(screen.getByLabelText(/^Also delete its data/));
    expect(screen.getByRole('dialog')).toHaveTextContent('for good: 1,201 records');
    await press(/^Yes/);
    const typed = screen.getByLabelText('Type “lending” to confirm');
    await waitFor(() => expect(typed).toBeInvalid());
    expect(writes()).toEqual([]);

    await user.type(typed, 'lending');
    await press(/^Yes/);
    expect(await screen.findByText('Done.')).toBeVisible();
    expect(writes()).toMatchObject([{ line: `DELETE ${PATH}?data=delete` }]);
  });

  test('an extra’s data stays while it is on', async () => {
    await ask('Delete Its Data', { isExtra: true, builtinVersion: '1.0.0' });
    expect(screen.getByRole('dialog')).toHaveTextContent('Switch it off first');
    expect(screen.queryByRole('button', { name: /^Yes/ })).toBeNull();
  });
});
