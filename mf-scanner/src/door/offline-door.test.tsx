import { listedTicket, listReply, sampleUser } from '@foyer-club/shared/internal/samples';
import { keepSendingOutbox, readOutbox } from '@foyer-club/shared/offline-host';
import { writeTicketText } from '@foyer-club/shared/internal/rules';
import { failureReply } from '@foyer-club/shared/testing';
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { ListKeeper } from '../list/list-keeper';
import { listStorage } from '../list/list-storage';
import { installFakeDevices } from '../test/fake-devices';
import { openDoor, pass, press } from '../test/open-door';

const GONE = new Error('No network');
const USED = { scanId: 'theirs', at: '2027-03-01T15:05:00Z', by: 'Dana' };
const SARA = listedTicket('a', 'Sara', { price: 1.25 });
const OMAR = listedTicket('b', 'Omar');
const NOOR = listedTicket('c', 'Noor', { price: 2, used: USED });
const ADMITTED = { verdict: 'admitted', message: 'Ticket used successfully', ticketId: 'a' };

let devices, server, page;

const verdict = () => screen.queryByRole('region', { name: 'Verdict' });
const status = () => screen.getByRole('region', { name: 'Door status' });
const posts = () => page.calls.filter(({ line }) => line.startsWith('POST'));
const queued = async () => (await readOutbox()).map(({ body }) => body);
const ticketText = (id, eventId = 'robots') => writeTicketText(eventId, id.repeat(32));

async function open() {
  cleanup();
  const answer = (name) => (call) => (server.isGone ? GONE : server[name](call));
  page = await openDoor({
    'GET /door/robots/list': answer('list'),
    'POST /tickets/scan': answer('scan'),
    'POST /tickets/undoScan': answer('undo'),
    'POST /auth/refresh': { accessToken: 'renewed', userData: sampleUser('scanner') },
    ...(server.isGone && { 'GET /events/getEventsForScanner': GONE }),
  });
}

async function scan(text, milliseconds = 200) {
  devices.inView = undefined;
  if (screen.queryByText(/^Collect/)) await press('Scan next');
  await pass(1700);
  devices.inView = text;
  await pass(milliseconds);
  devices.inView = undefined;
}

async function drainOutbox() {
  const stop = keepSendingOutbox(page.store);
  await pass(500);
  stop();
}

beforeEach(async () => {
  devices = installFakeDevices();
  server = { list: () => listReply([SARA, OMAR, NOOR]), scan: () => ADMITTED, undo: () => ({}) };
  await open();
  fireEvent.change(screen.getByLabelText('Event'), { target: { value: 'robots' } });
  await pass(100);
});
afterEach(() => jest.restoreAllMocks());

test('the count follows the other doors, asking only for what changed', async () => {
  expect(status()).toHaveTextContent(/Online1 of 3 arrivedList updated just now0 scans waiting/);
  server.list = () => listReply([{ ...OMAR, used: USED }], { full: false, removed: ['a'] });
  await pass(3100);
  expect(status()).toHaveTextContent('2 of 2 arrived');
  expect(page.calls.at(-1).line).toBe('GET /door/robots/list?since=1');
});

test('with the server gone, the list gives every verdict, after a reload too', async () => {
  server.isGone = true;
  await open();
  expect(screen.getByLabelText('Event')).toHaveDisplayValue('Robot night');
  for (const [text, reads] of [
    [ticketText('a'), /used successfullySaraCollect KWD 1\.250.*Decided offline/],
    [ticketText('c'), /already usedNoorScanned at 6:05 PM by DanaPaid KWD 2\.000/],
    [ticketText('d', 'week-1'), /not available for this event/],
    ['https://example.com/menu', /not a ticket/],
    [ticketText('e'), /Ticket not found.*not on this phone’s list/],
  ]) {
    await scan(text);
    expect(verdict()).toHaveTextContent(reads);
  }
  expect(status()).toHaveTextContent(/Offline2 of 3 arrivedList updated \d+ s ago4 scans waiting/);
  expect(
    (await queued()).map(({ doorVerdict, ticketId, qrId }) => [doorVerdict, ticketId, qrId]),
  ).toEqual([
    ['admitted', 'a', undefined],
    ['alreadyUsed', 'c', undefined],
    ['wrongEvent', undefined, ticketText('d', 'week-1')],
    ['notFound', undefined, ticketText('e')],
  ]);

  await open();
  await scan('a'.repeat(32));
  expect(verdict()).toHaveTextContent(/already usedSara.*by Sample scanner/);
});

test('a slow server is waited for once, and the scan keeps its id and the server’s time', async () => {
  const serverTime = () => new Date(Date.now() + 3_600_000).toISOString();
  server.list = () => listReply([SARA, OMAR], { serverTime: serverTime() });
  await pass(3100);
  server.list = server.scan = () => new Promise(() => {});

  await scan(ticketText('a'), 900);
  expect(verdict()).toBeNull();
  await pass(300);
  expect(verdict()).toHaveTextContent(/used successfullySara/);
  await scan(ticketText('b'));
  expect(verdict()).toHaveTextContent(/used successfullyOmar/);

  const [first, second] = await queued();
  expect(posts().map(({ body }) => body.scanId)).toEqual([first.scanId]);
  expect(Date.parse(serverTime()) - Date.parse(second.scannedAt)).toBeLessThanOrEqual(200);
});

test('a scan whose reply is slower than the list is not mistaken for a second use', async () => {
  server.scan = ({ body: { scanId } }) => {
    server.list = () => listReply([{ ...SARA, used: { ...USED, scanId } }]);
    return new Promise(() => {});
  };
  await pass(700);
  await scan(ticketText('a'), 1200);
  expect(status()).toHaveTextContent('1 of 1 arrived');
  expect(verdict()).toHaveTextContent('Ticket used successfully');
});

test('an unsent admission outlasts newer lists, and gives way once the server has it', async () => {
  server.isGone = true;
  await scan(ticketText('a'));
  server.isGone = false;
  await pass(6000);
  expect(status()).toHaveTextContent(/Online2 of 3 arrived/);
  await scan(ticketText('a'));
  expect(verdict()).toHaveTextContent('Ticket already used');

  await drainOutbox();
  expect(status()).toHaveTextContent(/2 of 3 arrived.*0 scans waiting/);
  // The list still reads unused, as it would after an undo at another door.
  await pass(3100);
  expect(status()).toHaveTextContent('1 of 3 arrived');
});

test('an unsent admission is not forgotten when the outbox cannot be read', async () => {
  server.isGone = true;
  await scan(ticketText('a'));
  jest.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  await scan(ticketText('b'));
  server.isGone = false;
  await pass(3100);
  await scan(ticketText('a'));
  expect(verdict()).toHaveTextContent('Ticket already used');
});

test('a ticket admitted online is known as used when the network goes at once', async () => {
  await scan(ticketText('a'));
  server.isGone = true;
  await open();
  await scan(ticketText('a'));
  expect(verdict()).toHaveTextContent('Ticket already used');
});

test('a tab that slept while another worked the door knows who came in', async () => {
  server.isGone = true;
  const otherTab = new ListKeeper(listStorage(sampleUser('scanner').id, 'robots'));
  const trip = { sentAt: Date.now(), receivedAt: Date.now() };
  void otherTab.update(listReply([{ ...SARA, used: USED }]), trip, new Set());
  await scan(ticketText('a'));
  expect(verdict()).toHaveTextContent('Ticket already used');
});

test('an unanswered scan that was then undone is not sent again', async () => {
  server.scan = () => failureReply(403, 'Not now');
  await scan(ticketText('a'));
  const { scanId } = posts()[0].body;
  server.list = () => listReply([{ ...SARA, used: { ...USED, scanId } }]);
  await pass(3100);
  await press('Scan next');
  await press('Find by name');
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'Sara' } });
  await pass(300);
  fireEvent.click(screen.getByRole('button', { name: /Undo/ }));
  await pass(100);
  await press('Close');

  await scan(ticketText('a'));
  expect(posts().map(({ body }) => body.scanId === scanId)).toEqual([true, true, false]);
});

test.each([false, true])('an undo frees the ticket (server gone: %s)', async (isGone) => {
  server.isGone = isGone;
  await scan(ticketText('a'));
  await press('Undo');
  await pass(100);
  expect(status()).toHaveTextContent('1 of 3 arrived');
  const [admission, undo] = isGone ? await queued() : posts().map(({ body }) => body);
  expect(undo).toEqual({ scanId: admission.scanId, undoId: expect.any(String) });

  server.isGone = true;
  await open();
  await scan(ticketText('a'));
  expect(verdict()).toHaveTextContent('Ticket used successfully');
});

test.each([false, true])(
  'an undo says that another door’s admission stands (server gone: %s)',
  async (isGone) => {
    const stillUsed = { ...USED, scanId: 'later', by: 'Lina' };
    server.list = () => listReply([{ ...NOOR, alsoUsed: isGone ? [stillUsed] : undefined }]);
    server.undo = () => ({ stillUsed });
    await pass(3100);
    server.isGone = isGone;
    await press('Find by name');
    fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'Noor' } });
    await press('Undo');
    await pass(200);
    expect(screen.getByText(/still used: Lina also admitted it/)).toBeInTheDocument();
    expect(screen.getByRole('listitem')).toHaveTextContent(/Used.*by Lina/);
  },
);

test('a refused scan shows its reason, and can be sent again or discarded', async () => {
  server.isGone = true;
  await scan(ticketText('a'));
  await scan(ticketText('b'));
  server.isGone = false;
  server.scan = ({ body }) => (body.ticketId === 'a' ? failureReply(403, 'Not your door') : {});
  await drainOutbox();
  expect(status()).toHaveTextContent('0 scans waiting');

  await press('Review 1 scan not accepted');
  expect(screen.getByRole('dialog')).toHaveTextContent('Scan at 6:30 PM: SaraNot your door');
  await press('Try again');
  await pass(100);
  expect(status()).toHaveTextContent('1 scan waiting');

  await drainOutbox();
  await press('Review 1 scan not accepted');
  await press('Discard');
  expect(await queued()).toEqual([]);
});

test('a scan that can be neither sent nor stored admits nobody, and says why', async () => {
  const put = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await pass(3100);
  expect(screen.getByRole('alert')).toHaveTextContent('storage is full or blocked');
  server.isGone = true;
  await scan(ticketText('a'));
  expect(verdict()).toHaveTextContent(/Error scanning the ticket.*storage is full or blocked/);
  expect(status()).toHaveTextContent('1 of 3 arrived');

  put.mockRestore();
  await press('Try again');
  await pass(100);
  expect(verdict()).toHaveTextContent('Ticket used successfully');
});

test('a list of 5,000 is stored once, and decides after a reload', async () => {
  const put = jest.spyOn(IDBObjectStore.prototype, 'put');
  const crowd = Array.from({ length: 4999 }, (_, n) => listedTicket(`guest-${n}`, `Guest ${n}`));
  server.list = () => listReply([...crowd, SARA]);
  await pass(3100);
  server.list = () => listReply([], { full: false });
  await pass(3100);
  expect(put.mock.calls.filter(([value]) => value.tickets)).toHaveLength(1);

  server.isGone = true;
  await open();
  await scan(ticketText('a'));
  expect(status()).toHaveTextContent('1 of 5,000 arrived');
});

test('the camera uses no ticket up behind a dialog', async () => {
  await press('Find by name');
  await scan(ticketText('a'));
  expect(posts()).toEqual([]);
});

test('a list that the server refuses says why', async () => {
  server.list = () => failureReply(404, 'Event not found');
  await pass(3100);
  expect(screen.getByRole('alert')).toHaveTextContent('cannot be updated: Event not found');
});
