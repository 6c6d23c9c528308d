import { SCAN_MESSAGES, writeTicketText } from '@foyer-club/shared/internal/rules';
import { failureReply } from '@foyer-club/shared/testing';
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { installFakeDevices } from '../test/fake-devices';
import { openDoor, pass, press, SAMPLE_EVENTS } from '../test/open-door';

const TICKET = writeTicketText('robots', 'a'.repeat(32));
const OTHER_TICKET = writeTicketText('robots', 'b'.repeat(32));
const EVENTS = 'GET /events/getEventsForScanner';

let devices;
beforeEach(() => void (devices = installFakeDevices()));

const replyOf = (verdict, more = {}) => ({ verdict, message: SCAN_MESSAGES[verdict](), ...more });
const verdict = () => screen.queryByRole('region', { name: 'Verdict' });
const choose = (value) => fireEvent.change(screen.getByLabelText('Event'), { target: { value } });

async function show(text, milliseconds = 200) {
  devices.inView = text;
  await pass(milliseconds);
}

async function openWith(reply, others = {}) {
  const { calls } = await openDoor({ 'POST /tickets/scan': reply, ...others });
  choose('robots');
  return () => calls.filter(({ line }) => line.startsWith('POST')).map(({ body }) => body);
}

test.each([
  ['green', /Ticket used successfully<b>Sara/, replyOf('admitted', { holderName: '<b>Sara' })],
  ['green', /Collect KWD 1\.250/, replyOf('admitted', { amountToCollect: 1.25, currency: 'KWD' })],
  [
    'red',
    /Ticket already usedScanned at 6:05 PM by Dana/,
    replyOf('alreadyUsed', { usedAt: '2027-03-01T15:05:00Z', usedBy: 'Dana' }),
  ],
  [
    'red',
    /Scanned on February 28, 2027, 6:05 PMScan next/,
    replyOf('alreadyUsed', { usedAt: '2027-02-28T15:05:00Z' }),
  ],
  ['red', /Ticket not found/, replyOf('notFound')],
  [
    'red',
    /This ticket is not available for this event\.It is for Meetup/,
    replyOf('wrongEvent', { eventTitle: 'Meetup' }),
  ],
  ['amber', /Error scanning the ticket: Not your door/, failureReply(403, 'Not your door')],
])('the screen turns %s and reads %s', async (tone, text, reply) => {
  const sent = await openWith(reply);
  await show(TICKET);
  expect(verdict()).toHaveTextContent(text);
  expect(verdict()).toHaveAttribute('data-tone', tone);
  expect(sent()).toEqual([{ qrId: TICKET, eventId: 'robots', scanId: expect.any(String) }]);
});

test('a code that is no ticket never leaves the phone', async () => {
  const sent = await openWith(replyOf('admitted'));
  await show('WIFI:S:Campus;P:sample;;');
  expect(verdict()).toHaveTextContent('Error processing scan data: this code is not a ticket.');
  expect(sent()).toEqual([]);
});

test('a held ticket counts once, through glare too, and again when it comes back', async () => {
  const sent = await openWith(replyOf('admitted'));
  await show(TICKET, 5000);
  await show(undefined, 1000);
  await show(TICKET, 1000);
  expect(sent()).toHaveLength(1);
  expect(verdict()).toBeVisible();

  await show(undefined, 3000);
  expect(verdict()).toBeNull();
  await show(TICKET);
  expect(new Set(sent().map(({ scanId }) => scanId)).size).toBe(2);
});

test('the next ticket is read after a pause of one second', async () => {
  const sent = await openWith(replyOf('admitted'));
  await show(TICKET);
  await show(OTHER_TICKET, 700);
  expect(sent()).toHaveLength(1);
  await pass(400);
  expect(sent()).toHaveLength(2);
});

test('an amount to collect stays until the volunteer closes it', async () => {
  await openWith(replyOf('admitted', { amountToCollect: 2, currency: 'KWD' }));
  await show(TICKET);
  await show(undefined, 8000);
  expect(verdict()).toBeVisible();
  fireEvent.keyDown(document, { key: 'Escape' });
  expect(verdict()).toBeNull();
});

test('no code clears an amount to collect, and the next ticket waits for its answer', async () => {
  const sent = await openWith(replyOf('admitted', { amountToCollect: 2.75, currency: 'KWD' }));
  for (const text of [TICKET, undefined, TICKET, 'https://example.com/menu', OTHER_TICKET])
    await show(text, 2000);
  fireEvent.focus(screen.getByLabelText('Event'));
  expect(verdict()).toHaveTextContent('Collect KWD 2.750');
  expect(sent()).toHaveLength(1);

  await press('Scan next');
  await pass(200);
  expect(sent().map(({ qrId }) => qrId)).toEqual([TICKET, OTHER_TICKET]);
});

test('a repeated scan that was undone lets nobody in, and is tried afresh', async () => {
  let reply = replyOf('admitted', { undone: true });
  const sent = await openWith(() => reply);
  await show(TICKET, 1200);
  expect(verdict()).toHaveTextContent('This check-in was undone');
  expect(verdict()).toHaveAttribute('data-tone', 'amber');
  reply = replyOf('admitted');
  await press('Try again');
  await pass(100);
  expect(verdict()).toHaveTextContent('Ticket used successfully');
  expect(new Set(sent().map(({ scanId }) => scanId)).size).toBe(2);
});

test('events with one title and day are told apart by time, place and number', async () => {
  const data = [
    ['15', 'Lab'],
    ['17', 'Hall'],
    ['17', 'Lab'],
    ['17', 'Lab'],
  ].map(([hour, location], id) => ({
    id: `e${id}`,
    title: 'Tour',
    date: `2027-03-01T${hour}:00:00Z`,
    location,
  }));
  await openDoor({ [EVENTS]: { data } });
  expect(
    screen
      .getAllByRole('option')
      .slice(1)
      .map(({ textContent }) => textContent),
  ).toEqual([
    'Tour · Mar 1, 2027 · 6:00 PM',
    'Tour · Mar 1, 2027 · 8:00 PM · Hall',
    'Tour · Mar 1, 2027 · 8:00 PM · Lab · no. 1',
    'Tour · Mar 1, 2027 · 8:00 PM · Lab · no. 2',
  ]);
});

test('an event of several days is told apart by its last day too', async () => {
  const data = ['01', '03'].map((lastDay) => ({
    id: lastDay,
    title: 'Camp',
    date: '2027-03-01T06:00:00Z',
    endDate: `2027-03-${lastDay}T14:00:00Z`,
  }));
  await openDoor({ [EVENTS]: { data } });
  expect(screen.getByRole('option', { name: 'Camp · Mar 1, 2027' })).toHaveValue('01');
  expect(screen.getByRole('option', { name: 'Camp · Mar 1, 2027 – Mar 3, 2027' })).toHaveValue(
    '03',
  );
});

test('with no list, an unanswered scan keeps its id, by the button or shown again', async () => {
  let reply = new Error('Offline');
  const sent = await openWith(() => reply, { 'GET /door/robots/list': reply });
  await show(TICKET);
  expect(screen.getByText('Checking the ticket...')).toBeVisible();
  await show(undefined, 2500);
  expect(verdict()).toHaveTextContent('Error scanning the ticket: the server did not answer.');
  await show(TICKET, 1500);
  expect(sent()).toHaveLength(6);

  reply = replyOf('admitted');
  await press('Try again');
  await pass(100);
  expect(verdict()).toHaveTextContent('Ticket used successfully');
  expect(new Set(sent().map(({ scanId }) => scanId)).size).toBe(1);
});

test('a volunteer must choose an event, and again once the chosen one is gone', async () => {
  await openDoor();
  expect(screen.getByText('Scan QR Code')).toBeVisible();
  expect(screen.getAllByRole('option').map((option) => option.textContent)).toEqual([
    'Select an Event',
    'Robot night',
    'Meetup · Mar 2, 2027',
    'Meetup · Mar 9, 2027',
  ]);
  choose('robots');
  await pass(100);

  cleanup();
  await openDoor({ [EVENTS]: { data: [] } });
  expect(screen.getByText('There is no in-person event to scan for.')).toBeVisible();
  await show(TICKET);
  expect(screen.getByText('Select the event you want to scan.')).toBeVisible();
});

test('a volunteer can reload an event list that failed', async () => {
  let reply = failureReply(500, 'The database is away.');
  await openDoor({ [EVENTS]: () => reply });
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Error fetching events data: The database is away.',
  );
  reply = { data: SAMPLE_EVENTS };
  await press('Try again');
  await pass(100);
  expect(screen.getByRole('option', { name: 'Robot night' })).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a volunteer can restart a decoder that failed', async () => {
  devices.isDecoderBroken = true;
  await openWith(replyOf('admitted'));
  expect(screen.getByRole('alert')).toHaveTextContent('Barcode detection service unavailable.');
  devices.isDecoderBroken = false;
  await press('Try again');
  await show(TICKET);
  expect(verdict()).toHaveTextContent('Ticket used successfully');
});
