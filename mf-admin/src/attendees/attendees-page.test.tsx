import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import AttendeesPage from './attendees-page';

const LIST = 'GET /events/e1/attendees';
const SARA = {
  id: 't1',
  name: '<b>Sara</b>',
  walkIn: false,
  answers: [{ label: 'Diet', answer: 'Vegan' }],
  ticket: { price: 1.25, currency: 'KWD' },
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
    'GET /events/e1': { data: sampleEvent({ questions }) },
    [LIST]: listOf([SARA]),
    ...more,
  };
  return { replies, ...renderPage(<AttendeesPage />, { role: 'admin', url: '/?id=e1', replies }) };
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
  expect(within(screen.getByRole('listitem')).queryByRole('button')).toBeNull();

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
