import { listedTicket, listReply } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { act, screen, within } from '@testing-library/react';
import { InHub } from '../../test/in-hub';
import AttendancePage from './attendance-page';

const CALL = 'GET /door/e1/attendance';
const QUIET = {
  title: 'Sample workshop',
  date: '2027-03-01T15:00:00Z',
  arrived: 0,
  expected: 40,
  collected: [],
  collectors: [],
  arrivals: [],
  conflicts: [],
};
const BUSY = {
  ...QUIET,
  arrived: 3,
  collected: [{ amount: 3.75, currency: 'KWD' }],
  collectors: [{ name: 'Dana', tickets: 3, amount: 3.75, currency: 'KWD' }],
  arrivals: [{ at: '2027-03-01T15:02:00Z', count: 3 }],
  conflicts: [
    {
      id: 't1',
      kind: 'repeated',
      holderName: '<b>Sara</b>',
      admissions: [
        { scanId: 'a', at: '2027-03-01T15:02:00Z', by: 'Dana', counted: true },
        { scanId: 'b', at: '2027-03-01T15:09:00Z', by: 'Omar', counted: false },
      ],
    },
  ],
};

const open = (replies) =>
  renderPage(
    <InHub>
      <AttendancePage />
    </InHub>,
    { role: 'admin', replies },
  );
const section = (name) => within(screen.getByRole('region', { name }));

afterEach(() => jest.useRealTimers());

test('an admin sees who came and when, who holds the money, and which door counted', async () => {
  open({ [CALL]: BUSY });
  expect(await screen.findByRole('img')).toHaveAccessibleName(
    'The most arrivals were 3, in the 5 minutes from Mar 1, 2027, 6:00 PM.',
  );
  expect(section('Arrived').getByText('3')).toBeVisible();
  expect(section('Expected').getByText('40')).toBeVisible();
  expect(section('Money collected').getByText('KWD 3.750')).toBeVisible();
  expect(screen.getByRole('row', { name: 'Dana 3 KWD 3.750' })).toBeVisible();

  const conflict = section('Conflicts (1)').getByRole('listitem');
  expect(conflict).toHaveTextContent('<b>Sara</b>Let in more than once');
  expect(conflict).toHaveTextContent('By Dana Mar 1, 2027, 6:02 PM Counted');
  expect(conflict).toHaveTextContent('By Omar Mar 1, 2027, 6:09 PM Not counted');
});

test('the page refreshes by itself, and keeps its figures while the network is gone', async () => {
  jest.useFakeTimers({ advanceTimers: true });
  const replies: Record<string, object> = { [CALL]: QUIET };
  const nextPoll = () => act(() => jest.advanceTimersByTimeAsync(5000));
  open(replies);
  await screen.findByText(/Nobody has arrived yet/);

  replies[CALL] = new TypeError('Failed to fetch');
  await nextPoll();
  expect(await screen.findByText(/These figures are from/)).toBeVisible();
  expect(section('Expected').getByText('40')).toBeVisible();

  replies[CALL] = BUSY;
  await nextPoll();
  expect(await section('Arrived').findByText('3')).toBeVisible();
  expect(screen.queryByText(/These figures are from/)).not.toBeInTheDocument();
});

test('a first load that fails says why, and can be tried again', async () => {
  const replies: Record<string, object> = { [CALL]: failureReply(429, 'Too busy') };
  const { user } = open(replies);
  await screen.findByText('Error fetching attendance: Too busy');
  replies[CALL] = QUIET;
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('region', { name: 'Arrived' })).toBeVisible();
});

test('a series shows each session’s figures, who came to which, and one session alone', async () => {
  const sessions = [2, 1].map((arrived, n) => ({
    id: `w${n}`,
    name: `Week ${n + 1}`,
    date: QUIET.date,
    arrived,
  }));
  const came = (sessionId) => ({ scanId: sessionId, at: QUIET.date, sessionId });
  const { user } = open({
    [CALL]: ({ line }) => ({
      ...QUIET,
      sessions,
      expected: 4,
      arrived: line.endsWith('w1') ? 1 : 2,
    }),
    'GET /door/e1/list': listReply([
      listedTicket('a', 'Sara', { used: came('w0'), alsoUsed: [came('w1')] }),
      listedTicket('b', 'Omar', { used: came('w0') }),
    ]),
  });
  expect(await screen.findByRole('row', { name: 'Sara 2 Arrived Arrived' })).toBeVisible();
  expect(screen.getByRole('row', { name: 'Omar 1 Arrived Not checked in' })).toBeVisible();
  expect(section('Sessions').getByRole('row', { name: /^Week 2 .* 1 25%$/ })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Open the scanner' })).toHaveAttribute(
    'href',
    '/qrScanner?event=e1',
  );

  await user.selectOptions(screen.getByLabelText('Session'), 'Week 2');
  await screen.findByRole('region', { name: 'Arrivals over time' });
  expect(section('Arrived').getByText('1')).toBeVisible();
});
