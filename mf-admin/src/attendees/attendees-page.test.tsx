import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { InHub } from '../../test/in-hub';
import AttendeesPage from './attendees-page';

const LIST = 'GET /events/e1/attendees';
const SARA = {
  id: 't1',
  name: '<b>Sara</b>',
  walkIn: false,
  answers: [{ questionId: 'diet', label: 'Diet', answer: 'Vegan' }],
  ticket: { price: 1.25, currency: 'KWD', createdAt: '2027-03-01T15:00:00Z' },
};
const listOf = (data, seats = { free: 0, heldBack: 2 }) => ({
  data,
  total: data.length,
  counts: { all: 1, arrived: 0, notArrived: 1, walkIns: 0, waiting: 1 },
  seats,
});

function open(more = {}) {
  const questions = [{ id: 'diet', label: 'Diet', kind: 'text' as const, required: true }];
  const replies = {
    [LIST]: listOf([SARA]),
    ...more,
  };
  return {
    replies,
    ...renderPage(
      <InHub event={sampleEvent({ questions })}>
        <AttendeesPage />
      </InHub>,
      { role: 'admin', replies },
    ),
  };
}

test('an admin reads answers and what is due, and sees the waitlist', async () => {
  const { user, replies } = open();
  expect(await screen.findByRole('listitem')).toHaveTextContent(
    /<b>Sara<\/b>.*DietVegan.*Not arrived.*KWD 1.250 to pay/,
  );

  replies[`${LIST}?filter=waiting&q=&page=1`] = listOf([
    { ...SARA, ticket: undefined, position: 1 },
  ]);
  await user.selectOptions(screen.getByLabelText('Show'), 'Waiting (1)');
  expect(await screen.findByText('Number 1 in line')).toBeVisible();
  expect(within(screen.getByRole('listitem')).queryByText('Check in')).toBeNull();

  replies[`${LIST}?filter=waiting&q=x&page=1`] = listOf([]);
  await user.type(screen.getByRole('searchbox'), 'x');
  expect(await screen.findByText('Nobody matches.')).toBeVisible();
});

test('a check-in that a door made first, and an export that fails, say so', async () => {
  const { user } = open({
    'POST /tickets/scan': { verdict: 'alreadyUsed', message: 'Ticket already used' },
    'GET /events/e1/attendees.csv': failureReply(429, 'Too busy'),
  });
  await user.click(await screen.findByRole('button', { name: /^Check in/ }));
  expect(await screen.findByText('Ticket already used')).toBeInTheDocument();
  await user.click(screen.getByRole('button', { name: 'Export CSV' }));
  expect(await screen.findByText('Too busy')).toBeInTheDocument();
});

test('the walk-in form says which seat it takes, and keeps the name when refused', async () => {
  const { user, replies } = open({ 'POST /events/e1/walkIns': failureReply(400, 'No seat left.') });
  await screen.findByRole('listitem');
  await user.click(screen.getByRole('button', { name: 'Add walk-in' }));
  expect(screen.getByText(/takes a held-back one \(2 left\)/)).toBeVisible();

  replies[LIST] = listOf([SARA], { free: 0, heldBack: 0 });
  await user.type(screen.getByLabelText('Name'), 'Noor{Enter}');
  expect(await screen.findByText('No seat left.')).toBeVisible();
  expect(await screen.findByText(/needs a free or held-back seat/)).toBeVisible();
  expect(screen.getByLabelText('Name')).toHaveValue('Noor');
});

test('a list that cannot be loaded says why, and recovers', async () => {
  const { user, replies } = open({ [LIST]: failureReply(429, 'Too busy') });
  expect(await screen.findByText('Error fetching attendees: Too busy')).toBeVisible();
  replies[LIST] = listOf([]);
  await user.click(screen.getByRole('button', { name: /try again/i }));
  await waitFor(() => expect(screen.getByText('Nobody has registered yet.')).toBeVisible());
});

const OMAR = { ...SARA, id: 't2', name: 'Omar' };
const WAITER = { ...OMAR, id: 'u2', email: 'omar@example.edu', ticket: undefined, position: 1 };
const ARRIVAL = { scanId: 's1', at: '2027-03-01T15:05:00Z' };
const rows = () => screen.getAllByRole('listitem').map(({ textContent }) => textContent);
const sent = (calls) => calls.filter(({ line }) => !line.startsWith('GET'));

test.each([
  [/^Check in/, undefined, /Sara.*Arrived 6:05 PM/],
  [/^Undo/, ARRIVAL, /Sara.*Not arrived/],
])(
  'a double click on %s acts once, and the row stays though the filter drops it',
  async (name, arrival, after) => {
    const [sara, omar] = [SARA, OMAR].map((person) => ({ ...person, arrival }));
    function dropSara() {
      replies[LIST] = listOf([omar, { ...omar, id: 't3', name: 'Zoë' }]);
      return { verdict: 'admitted', scanId: 's1', usedAt: ARRIVAL.at };
    }
    const { user, replies, calls } = open({
      [LIST]: listOf([sara, omar]),
      'POST /tickets/scan': dropSara,
      'POST /tickets/undoScan': dropSara,
    });
    const [button] = await screen.findAllByRole('button', { name });
    await user.click(button);
    await screen.findByText('Zoë');
    fireEvent.click(button, { detail: 2 });
    expect(rows()).toEqual([after, /Omar/, /Zoë/].map((text) => expect.stringMatching(text)));

    await user.selectOptions(screen.getByLabelText('Show'), 'Arrived (0)');
    await waitFor(() => expect(rows()).toHaveLength(2));
    expect(sent(calls)).toHaveLength(1);
  },
);

test('an undo that leaves another door’s admission says so', async () => {
  const { user } = open({
    [LIST]: listOf([{ ...SARA, arrival: ARRIVAL }]),
    'POST /tickets/undoScan': { message: 'Still used.', stillUsed: { ...ARRIVAL, scanId: 's2' } },
  });
  await user.click(await screen.findByRole('button', { name: /^Undo/ }));
  expect(await screen.findByText('Still used.')).toBeInTheDocument();
  expect(rows()).toEqual([expect.stringContaining('Arrived')]);
});

test('a refresh that fails keeps the last rows', async () => {
  jest.useFakeTimers({ advanceTimers: true });
  const { replies } = open();
  await screen.findByRole('listitem');
  replies[LIST] = new TypeError();
  await act(() => jest.advanceTimersByTimeAsync(16_000));
  expect(await screen.findByText(/These rows are from .* keeps trying/)).toBeVisible();
  expect(rows()).toEqual([expect.stringContaining('Sara')]);
  jest.useRealTimers();
});

test('an admin removes somebody from the waitlist, or gives them a seat', async () => {
  const { user, calls } = open({
    [LIST]: listOf([WAITER]),
    'DELETE /events/e1/waitlist/u2': { message: 'Removed.' },
    'POST /events/e1/walkIns': { message: 'Seated.' },
  });
  await user.click(await screen.findByRole('button', { name: 'Remove Omar' }));
  await user.click(screen.getByRole('button', { name: 'Yes, Remove' }));
  await screen.findByText('Removed.');
  await user.click(screen.getByRole('button', { name: 'Give seat: Omar' }));
  await user.click(screen.getByRole('button', { name: 'Add' }));
  await screen.findByText('Seated.');
  expect(sent(calls).at(-1).body).toMatchObject({ waitingUserId: 'u2' });
});

test.each([
  ['u2', 'u2'],
  ['Somebody else', null],
])('a walk-in with a waiting person’s name is asked about: %s', async (choice, waitingUserId) => {
  const doubt = { code: 'walk_in_may_be_waiting', message: 'Omar is on the waitlist.' };
  const { user, calls } = open({
    [`${LIST}?filter=waiting&q=Omar&page=1`]: listOf([WAITER]),
    'POST /events/e1/walkIns': ({ body }) =>
      'waitingUserId' in body ? { message: 'Added Omar.' } : Response.json(doubt, { status: 409 }),
  });
  await screen.findByRole('listitem');
  await user.click(screen.getByRole('button', { name: 'Add walk-in' }));
  await user.type(screen.getByLabelText('Name'), 'Omar{Enter}');
  await screen.findByRole('option', { name: /number 1 in line/ });
  expect(screen.getByText(doubt.message)).toBeVisible();
  await user.selectOptions(screen.getByLabelText('Who is this?'), choice);
  await user.click(screen.getByRole('button', { name: 'Add' }));
  await waitFor(() => expect(sent(calls).at(-1).body).toMatchObject({ waitingUserId }));
});
