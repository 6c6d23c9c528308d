import { listedTicket, listReply, sampleUser } from '@foyer-club/shared/internal/samples';
import { privateStore } from '@foyer-club/shared/offline';
import { keepSendingOutbox, readOutbox } from '@foyer-club/shared/offline-host';
import { failureReply } from '@foyer-club/shared/testing';
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { installFakeDevices } from '../test/fake-devices';
import { openDoor, pass, press } from '../test/open-door';

const week = (n, day) => ({
  id: `w${n}`,
  name: `Week ${n}`,
  date: `2027-03-${day}T15:00:00Z`,
  endDate: `2027-03-${day}T17:00:00Z`,
});
const sessions = [week(1, '01'), week(2, '08'), week(3, '15')];
const SARA = listedTicket('a', 'Sara', { price: 2 });
const OMAR = listedTicket('b', 'Omar', { ticketTypeId: 'vip', guestOf: 'a' });
const listWith = (name, more = {}) =>
  listReply([SARA, OMAR], { sessions, ticketTypes: [{ id: 'vip', name }], ...more });
const GONE = () => new Error('No network');

let devices, list, scanned, page;

const verdict = () => screen.getByRole('region', { name: 'Verdict' });
const status = () => screen.getByRole('region', { name: 'Door status' });
const picker = () => screen.getByLabelText('Session');
const queued = async () => (await readOutbox()).map(({ body }) => body);

async function open() {
  cleanup();
  localStorage.setItem('mf-scanner:event', 'robots');
  page = await openDoor({
    'GET /door/robots/list': () => list(),
    'POST /tickets/scan': () => scanned(),
    'POST /tickets/undoScan': () => scanned(),
  });
}

async function scan(id) {
  if (screen.queryByText('Scan next')) await press('Scan next');
  await pass(1700);
  devices.inView = id.repeat(32);
  await pass(200);
  devices.inView = undefined;
}

async function waitUntil(time) {
  jest.setSystemTime(new Date(time));
  await pass(1100);
}

beforeEach(() => {
  devices = installFakeDevices();
  list = () => listWith('VIP');
  scanned = GONE;
});
afterEach(() => jest.restoreAllMocks());

test('an offline door moves on to the next session, admits once to each, and collects once', async () => {
  await open();
  list = GONE;
  await scan('a');
  expect(verdict()).toHaveTextContent(/successfullySaraWeek 1Collect KWD 2\.000/);
  await scan('a');
  expect(verdict()).toHaveTextContent('already used');

  await waitUntil('2027-03-08T14:50:00Z');
  expect(picker()).toHaveValue('w2');
  expect(status()).toHaveTextContent('0 of 2 arrived');
  await scan('a');
  expect(verdict()).toHaveTextContent(/successfullySaraWeek 2Paid KWD 2\.000/);
  expect((await queued()).map(({ sessionId }) => sessionId)).toEqual(['w1', 'w1', 'w2']);
});

test('a session chosen by hand outlasts a reload offline, but not its own end', async () => {
  await open();
  list = GONE;
  fireEvent.change(picker(), { target: { value: 'w2' } });
  await open();
  await scan('b');
  expect(verdict()).toHaveTextContent('OmarVIPGuest of SaraWeek 2');
  await waitUntil('2027-03-15T14:00:00Z');
  expect(picker()).toHaveValue('w3');
});

test('a renamed type and a cancelled session reach the door with no changed ticket', async () => {
  await open();
  fireEvent.change(picker(), { target: { value: 'w3' } });
  list = () => listWith('Gold', { full: false, tickets: [], sessions: sessions.slice(0, 2) });
  await pass(3100);
  list = GONE;
  await open();
  expect(picker()).toHaveValue('w1');
  await press('Find by name');
  fireEvent.change(screen.getByLabelText('Name'), { target: { value: 'omar' } });
  expect(screen.getByRole('listitem')).toHaveTextContent('OmarGoldGuest of Sara');
});

test('somebody who was removed is told, admits nobody more, and keeps their unsent scans', async () => {
  await open();
  await scan('b');
  list = () => failureReply(403, 'Not allowed.');
  await pass(3100);
  expect(status()).toHaveTextContent('You no longer work this event’s door.');
  await scan('a');
  expect(verdict()).toHaveTextContent('you no longer work this event’s door');
  expect(await queued()).toMatchObject([{ ticketId: 'b' }]);
});

test('the list, acts and scans that 0.2.0 stored still count, and are sent as they are', async () => {
  const userId = sampleUser('scanner').id;
  const key = `${userId} robots`;
  const [at, madeAt] = ['2027-03-01T15:10:00.000Z', Date.now() - 60_000];
  const contact = { updatedAt: madeAt, clockOffsetMs: 0 };
  const body = {
    ticketId: 'a',
    eventId: 'robots',
    scanId: 'old',
    scannedAt: at,
    doorVerdict: 'admitted',
  };
  await privateStore('mf-scanner:lists').set(key, { cursor: '1', tickets: [SARA], ...contact });
  await privateStore('mf-scanner:contacts').set(key, contact);
  await privateStore('mf-scanner:acts').set(key, [
    { kind: 'admission', id: 'old', ticketId: 'a', madeAt, at, by: 'Dana' },
  ]);
  await privateStore('outbox').set('1-a', { url: '/tickets/scan', body, key: '1-a', userId });

  list = GONE;
  await open();
  expect(status()).toHaveTextContent(/1 of 1 arrived.*1 scan waiting/);
  list = () => listWith('VIP', { full: false, tickets: [] });
  await pass(3100);
  expect(picker()).toHaveValue('w1');
  expect(status()).toHaveTextContent('1 of 1 arrived');

  scanned = () => ({});
  const stop = keepSendingOutbox(page.store);
  await pass(500);
  stop();
  expect(page.calls.find(({ line }) => line === 'POST /tickets/scan').body).toEqual(body);
  expect(await queued()).toEqual([]);
});
