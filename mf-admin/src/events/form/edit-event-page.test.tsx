import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { api } from '@foyer-club/shared';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { expectBeside, fill } from '../../../test/fields';
import { InHub } from '../../../test/in-hub';
import EditEventPage from './edit-event-page';

function open({ event = sampleEvent(), saved = {}, search = '?id=e1', state = undefined } = {}) {
  const replies = { 'GET /events/e1': { data: event }, 'PUT /events/update/e1': saved };
  const url = `/admin/allEvents/editEvent${search}`;
  const page = renderPage(
    <InHub event={event}>
      <EditEventPage />
    </InHub>,
    { role: 'admin', url, state, replies },
  );
  return {
    ...page,
    replies,
    async save(values) {
      await fill(values);
      await page.user.click(await screen.findByText('Update'));
    },
    async sent() {
      await waitFor(() => expect(location.pathname).toBe('/admin/allEvents'));
      const { base, agreed, ...fields } = Object.fromEntries(page.calls.at(-1).body);
      return fields;
    },
  };
}

test('the form starts from the server’s event, not the list’s, and leads back to the list', async () => {
  const state = { listSearch: '?filter=all&page=2' };
  const { save, sent } = open({ state });

  expect(await screen.findByLabelText('Title')).toHaveValue('Sample event');
  expect(screen.getByLabelText('Date and Time')).toHaveValue('2099-03-02T18:00');
  expect(screen.getByLabelText('Price')).toHaveValue('1.250');
  expect(screen.getByText(/PNG or JPG no bigger than 800px width and height/)).toBeVisible();
  await save({ Title: 'Renamed' });

  expect(await sent()).toEqual({ title: 'Renamed' });
  expect(await screen.findByText('Event updated successfully!')).toBeVisible();
  expect(location.search).toBe('?filter=all&page=2');
});

test('seats that sell while the form is open are not sent back', async () => {
  const { save, sent, replies, store, calls } = open();
  await screen.findByLabelText('Title');
  replies['GET /events/e1'] = { data: sampleEvent({ availableTickets: 0, waiting: 3 }) };
  act(() => void store.dispatch(api.internalActions.onOnline()));
  await screen.findByText(/go to the 3 waiting/);

  await save({ Title: 'Renamed' });
  expect(await sent()).toEqual({ title: 'Renamed' });
  expect(JSON.parse(calls.at(-1).body.get('base'))).toEqual(sampleEvent());
});

test('an online event shows its link in place of the location', async () => {
  const meetingLink = 'https://meet.example.com/old';
  const { save, sent, calls } = open({ event: sampleEvent({ eventType: 'online', meetingLink }) });

  expect(await screen.findByLabelText('Meeting Link')).toHaveValue(meetingLink);
  expect(calls[0].headers.get('authorization')).toBe('Bearer sample-token');
  expect(screen.queryByLabelText('Location')).toBeNull();
  await save({ 'Meeting Link': 'https://meet.example.com/new' });
  expect(await sent()).toEqual({ meetingLink: 'https://meet.example.com/new' });
});

test('an emptied field that an event needs is named, and an emptied location is cleared', async () => {
  const { save, sent } = open();
  const cases = [
    ['Title', 'Event title is required', 'Sample event'],
    ['Description', 'Description is required', 'An evening of talks.'],
    ['Price', 'Price is required', '1.250'],
    ['Capacity', 'Capacity is required', '50'],
    ['Date and Time', 'Date is required', '2099-03-03T19:00'],
    ['Available Tickets', 'Available tickets must be a whole number, zero or more', '48'],
  ];
  await save({ ...Object.fromEntries(cases.map(([label]) => [label, ''])), Location: '' });
  for (const [label, message] of cases) await expectBeside(label, message);

  await save(Object.fromEntries(cases.map(([label, , typed]) => [label, typed])));
  expect(await sent()).toEqual({ date: '2099-03-03T19:00', location: '' });
});

test('a clash and then a consequence are asked about, and nothing typed is lost', async () => {
  const asking = (review) => Response.json({ review }, { status: 409 });
  const clashes = [{ key: 'k', label: 'Title', mine: 'Renamed', theirs: 'Their title' }];
  const consequences = [{ code: 'will_mail', message: '2 ticket holders will be mailed.' }];
  const answers = {
    '': asking({ clashes, consequences: [] }),
    'theirs:k': asking({ clashes: [], consequences }),
    'theirs:k will_mail': {},
  };
  const { save, sent, user } = open({ saved: ({ body }) => answers[body.get('agreed')] });
  await save({ Title: 'Renamed' });
  await user.click(await screen.findByText('Keep Editing'));
  expect(screen.getByLabelText('Title')).toHaveValue('Renamed');

  await save({});
  expect(await screen.findByText('Save')).toBeDisabled();
  await user.click(screen.getByText('Their title'));
  await user.click(screen.getByText('Save'));
  expect(await screen.findByText('2 ticket holders will be mailed.')).toBeVisible();
  await user.click(screen.getByText('Yes, Save'));
  expect(await sent()).toEqual({ title: 'Renamed' });
});

test.each([
  ['Yours', {}, 'mine:k'],
  ['Yours', { Title: 'Again' }, 'mine:k'],
  ['Theirs', {}, 'theirs:k'],
  ['Theirs', { Title: 'Again' }, ''],
])('"%s", Keep Editing and then %j is sent with "%s"', async (side, typed, agreed) => {
  const clashes = [{ key: 'k', label: 'Title', mine: 'Renamed', theirs: 'Their title' }];
  const consequences = [{ code: 'will_mail', message: '2 ticket holders will be mailed.' }];
  const reviews = [
    { clashes, consequences: [] },
    { clashes: [], consequences },
  ];
  const { save, sent, user, calls } = open({
    saved: () =>
      reviews.length ? Response.json({ review: reviews.shift() }, { status: 409 }) : {},
  });
  await save({ Title: 'Renamed' });
  await user.click(await screen.findByText(side));
  await user.click(screen.getByText('Save'));
  await screen.findByText('2 ticket holders will be mailed.');
  await user.click(screen.getByText('Keep Editing'));
  await save(typed);
  await sent();
  expect(calls.at(-1).body.get('agreed')).toBe(agreed);
});

test.each([
  [{ waiting: 2, registrationState: 'ended' }, /closed, so seats that you add are for walk-ins/],
  [{ waiting: 2, waitlistClosed: true }, 'Seats that you add become available.'],
  [{ currency: 'EUR', availableTickets: 50 }, 'It is EUR 1.25. A new price is in KWD.'],
  [{ currency: 'EUR' }, /^In EUR/],
])('the hints are true of an event with %j', async (fields, hint) => {
  open({ event: sampleEvent(fields) });
  expect(await screen.findByText(hint)).toBeVisible();
});

test('the button reads "Updating..." until the server’s message comes', async () => {
  let answer;
  const saved = new Promise((resolve) => (answer = resolve));
  await open({ saved: () => saved }).save({ 'Available Tickets': '0' });
  expect(await screen.findByText('Updating...')).toBeDisabled();
  answer({ message: 'Saved' });
  expect(await screen.findByText('Saved')).toBeVisible();
});

test('an edit that would oversell is refused beside its field', async () => {
  const message = 'Capacity cannot be 1: 2 tickets are already issued';
  await open({ saved: failureReply(400, message, { capacity: message }) }).save({ Capacity: '1' });
  await expectBeside('Capacity', message);
});

test('a failed save says so, and keeps the edit', async () => {
  await open({ saved: new TypeError('Failed to fetch') }).save({ Title: 'Renamed' });
  expect(await screen.findByText('Failed to update event. Please try again.')).toBeVisible();
  expect(screen.getByLabelText('Title')).toHaveValue('Renamed');
});

test('an event that fails to load can be tried again', async () => {
  const replies = { 'GET /events/e1': failureReply(429, 'Too busy') };
  const { user } = renderPage(
    <InHub>
      <EditEventPage />
    </InHub>,
    { role: 'admin', url: '/?id=e1', replies },
  );
  expect(await screen.findByText('Error fetching events data: Too busy')).toBeVisible();

  replies['GET /events/e1'] = { data: sampleEvent() };
  await user.click(screen.getByText('Try again'));
  expect(await screen.findByLabelText('Title')).toHaveValue('Sample event');
});
