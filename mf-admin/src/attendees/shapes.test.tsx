import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { Form, yup } from '@foyer-club/shared/forms';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { InHub } from '../../test/in-hub';
import AttendeesPage from './attendees-page';
import { TypeField } from './type-field';

const type = (id, more) => ({ id, name: id, price: 0, available: 2, state: 'open', ...more });
const session = (id, day) => ({ id, name: id, date: `${day}T15:00Z`, endDate: `${day}T17:00Z` });
const EVENT = sampleEvent({
  ticketTypes: [type('Hacker', { needsApproval: true }), type('Mentor')],
  sessions: [session('Past', '2001-03-01'), session('Next', '2040-03-01')],
  questions: [
    { id: 'track', label: 'Track', kind: 'choice', required: true, choices: ['AI', 'Web'] },
  ],
});
const ARRIVAL = { scanId: 's1', at: '2001-03-01T15:05:00Z' };
const SARA = {
  id: 't1',
  name: 'Sara',
  ticketType: 'Mentor',
  guests: ['Dana'],
  answers: [],
  ticket: { price: 1, currency: 'KWD', createdAt: ARRIVAL.at },
  arrival: ARRIVAL,
  sessions: { Past: ARRIVAL },
};
const applicant = (id, answers = []) => ({
  id,
  name: id,
  guests: [],
  answers,
  status: 'pending',
  createdAt: ARRIVAL.at,
});
const ESSAY = {
  questionId: 'why',
  label: 'Why?',
  answer: `${'Because. '.repeat(30)}https://example.com/me`,
};

function open(url, more) {
  const replies = {
    'GET /events/e1/attendees': {
      data: [SARA],
      total: 1,
      counts: { all: 1, arrived: 0, notArrived: 1, walkIns: 0, waiting: 0 },
      applicants: 3,
      seats: { free: 9, heldBack: 0 },
    },
    'GET /events/e1/applications': {
      data: [applicant('Omar', [ESSAY]), applicant('Badr')],
      total: 3,
      ids: ['Omar', 'Badr', 'Noor'],
      counts: { pending: 3, approved: 0, declined: 0 },
      seats: { free: 9, byType: { Hacker: 2 } },
    },
    ...more,
  };
  const page = (
    <InHub event={EVENT}>
      <AttendeesPage />
    </InHub>
  );
  const { user, calls } = renderPage(page, { role: 'admin', url, replies });
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  const posted = () => calls.filter(({ line }) => line.startsWith('POST')).map(({ body }) => body);
  return { user, calls, replies, press, posted };
}

test('a holder who came to one session is checked in to another', async () => {
  const { user, press, posted } = open('/?session=Next', {
    'POST /tickets/scan': { verdict: 'admitted', scanId: 's2', usedAt: ARRIVAL.at },
  });
  expect(await screen.findByRole('listitem')).toHaveTextContent(
    /Sara Mentor.*Guests: Dana.*Not arrived.*1 of 2.*paid/,
  );
  await press('Check in: Sara');
  expect(posted()).toMatchObject([{ ticketId: 't1', sessionId: 'Next' }]);
  await user.selectOptions(screen.getByLabelText('Session'), 'Any session');
  expect(screen.queryByRole('button', { name: /check.in/i })).toBeNull();
});

test('a host reads applications, and approves many with a message', async () => {
  const DECIDE = 'POST /events/e1/applications/decide';
  const { user, press, posted, replies } = open('/?show=applicants', {
    [DECIDE]: failureReply(400, 'Seats are short.'),
  });
  expect(await screen.findByText('Seats left: 9 · Seats left for Hacker: 2')).toBeVisible();
  await press('Unfold answers');
  expect(screen.getByRole('link', { name: 'https://example.com/me' })).toBeVisible();

  await press('Select all 3');
  await user.click(screen.getByLabelText('Select Badr'));
  await press('Approve');
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Approve 2 applications?');
  await user.type(screen.getByLabelText('Message (optional)'), 'Hi');
  const submit = () => user.click(screen.getByText('Approve', { selector: '[type=submit]' }));
  await submit();
  expect(await screen.findByText('Seats are short.')).toBeVisible();
  replies[DECIDE] = { message: 'Approved both.' };
  await submit();
  await screen.findByText('Approved both.');
  expect(posted().at(-1)).toEqual({ ids: ['Omar', 'Noor'], decision: 'approve', message: 'Hi' });
  expect(screen.getByLabelText('Select Omar')).not.toBeChecked();
});

test('another filter drops the selection', async () => {
  const { user, calls } = open('/?show=applicants');
  await user.click(await screen.findByLabelText('Select this page'));
  expect(screen.getByText('Selected: 2')).toBeVisible();
  await user.selectOptions(screen.getByLabelText('Answer'), 'Web');
  await screen.findByText(/3 found/);
  expect(calls.at(-1).line).toContain('questionId=track&choice=Web');
  expect(screen.queryByText(/Selected/)).toBeNull();
});

test('a pasted list is previewed, again after any change, and only then taken', async () => {
  const people = [{ line: 1, name: '', email: 'a@x.edu' }];
  const skipped = [{ line: 2, typed: 'b@x', message: 'No address.' }];
  const { user, press, posted } = open('/', {
    'POST /events/e1/people/preview': ({ body }) => ({
      people,
      skipped,
      seats: body.ticketTypeId === 'Mentor' ? 1 : 0,
    }),
    'POST /events/e1/people/add': { message: 'Added.' },
  });
  await press('Invite or add');
  await user.selectOptions(screen.getByLabelText('What they get'), 'A ticket');
  await user.click(screen.getByLabelText('Email addresses'));
  await user.paste('a@x.edu\nb@x');
  await press('Preview');
  expect(await screen.findByText(/Seats needed: 1. Seats left: 0/)).toBeVisible();
  expect(screen.getByRole('list', { name: 'Preview' })).toHaveTextContent('Line 2b@xNo address.');

  await user.selectOptions(screen.getAllByLabelText('Ticket Type').at(-1), 'Mentor');
  expect(screen.queryByRole('list', { name: 'Preview' })).toBeNull();
  await press('Preview');
  await press('Give 1 ticket');
  await screen.findByText('Added.');
  expect(posted().at(-1)).toEqual({ list: 'a@x.edu\nb@x', ticketTypeId: 'Mentor' });
});

test('a chosen type that was removed says so, and gives way to the one that is left', async () => {
  const { user } = renderPage(
    <Form initialValues={{ ticketTypeId: 'Hacker' }} schema={yup.object()} onSubmit={jest.fn()}>
      <TypeField event={sampleEvent({ ticketTypes: [type('Mentor')] })} />
    </Form>,
  );
  const field = screen.getByLabelText('Ticket Type');
  expect(field).toHaveDisplayValue('Removed. Choose another.');
  await user.selectOptions(field, 'Mentor');
  expect(screen.queryByText('Removed. Choose another.')).toBeNull();
});
