import fc from 'fast-check';
import { openDoor } from '../../../test/sample-door';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
const TICKETS = [0, 1, 2];
const CANCELLED = 2;
const UNKNOWN = 3;

const scans = fc.array(
  fc.record({
    ticket: fc.constantFrom(0, 0, 0, 1, 1, CANCELLED, UNKNOWN),
    scanner: fc.nat(1),
    // The session that it names, at an event that has two.
    named: fc.constantFrom(0, 1, undefined),
    // Few times, so that there are ties. Two lie in the future.
    minutes: fc.constantFrom(-120, -1, 600, 601),
    doorVerdict: fc.constantFrom('admitted', 'admitted', 'admitted', 'alreadyUsed', 'notFound'),
    byHand: fc.boolean(),
    triedOnline: fc.boolean(),
    undone: fc.constantFrom(false, false, true),
  }),
  { minLength: 3, maxLength: 8, size: 'max' },
);

/** The doors' requests, some of them twice, in any order. */
const deliveries = scans.chain((made) => {
  const requests = made.flatMap(({ triedOnline, undone }, index) =>
    ['synced', triedOnline && 'online', undone && 'undo']
      .filter(Boolean)
      .map((kind) => ({ kind, index })),
  );
  const order = fc
    .subarray(requests)
    .map((again) => [...requests, ...again])
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  return fc.record({ made: fc.constant(made), order, together: fc.boolean() });
});

/** A scan that names none goes to the nearest. A time in the future counts as the present. */
const sessionOf = ({ named, minutes }) => named ?? (minutes === -120 ? 0 : 1);

/** What should be true in the end. It sees only what the doors did, and no order of arrival. */
function model(made, hasSessions) {
  const letIn = made
    .map((scan, index) => ({ ...scan, index, session: hasSessions ? sessionOf(scan) : 0 }))
    .filter(({ doorVerdict, undone }) => doorVerdict === 'admitted' && !undone);
  const beats = (a, b) => a.minutes < b.minutes || (a.minutes === b.minutes && a.index < b.index);
  const valid = letIn.filter(({ ticket }) => ticket < CANCELLED);
  const rivalsOf = (scan) =>
    valid.filter((other) => other.ticket === scan.ticket && beats(other, scan));
  const counted = valid.filter((scan) =>
    rivalsOf(scan).every(({ session }) => session !== scan.session),
  );
  const first = valid.filter((scan) => rivalsOf(scan).length === 0);
  return {
    usedBy: [0, 1].map((ticket) => first.find((scan) => scan.ticket === ticket)?.index),
    conflicting: letIn.filter((scan) => !counted.includes(scan)).map(({ index }) => index),
    arrived: counted.filter(({ session }) => session === Number(hasSessions)).length,
    bySession: hasSessions
      ? [0, 1].map((n) => counted.filter(({ session }) => session === n).length)
      : undefined,
    collected: first.length * 1.25,
    alsoUsed: valid.filter((scan) => !first.includes(scan)).map(({ index }) => index),
  };
}

test.each([false, true])(
  'any order or repetition of synced scans and undos gives the same final state (sessions: %s)',
  async (hasSessions) => {
    const admin = await t.newAccount('admin');
    const scanners = await t.newAccounts(2, 'scanner');

    const property = fc.asyncProperty(deliveries, async ({ made, order, together }) => {
      const inMinutes = (minutes) => new Date(t.clock.now() + minutes * 60_000).toISOString();
      const sessions = [
        { name: 'Morning', date: inMinutes(-130), endDate: inMinutes(-100) },
        { name: 'Noon', date: inMinutes(5), endDate: inMinutes(60) },
      ];
      const door = await openDoor(t, admin);
      const { body } = hasSessions
        ? await admin.put(`/events/update/${door.event.id}`, { sessions })
        : {};
      const sessionIds = body?.data.sessions.map(({ id }) => id) ?? [];
      const tickets = await Promise.all(TICKETS.map(() => door.newTicket()));
      await admin.delete(`/tickets/${tickets[CANCELLED].id}`);
      tickets[UNKNOWN] = { id: 'unknown', code: '0'.repeat(32) };
      const start = t.clock.now();

      function send({ kind, index }) {
        const { ticket, scanner, minutes, doorVerdict, byHand, named } = made[index];
        const scanId = `${door.event.id}-${index}`;
        t.clock.advance(100);
        if (kind === 'undo') return door.undo(admin, scanId);
        return door.scan(scanners[scanner], {
          ...(byHand ? { ticketId: tickets[ticket].id } : { qrId: tickets[ticket].code }),
          scanId,
          sessionId: sessionIds[named],
          scannedAt: start + minutes * 60_000,
          doorVerdict: kind === 'synced' ? doorVerdict : undefined,
        });
      }
      if (together) await Promise.all(order.map(send));
      else for (const request of order) await send(request);

      const [list, attendance] = [await door.list(), await door.attendance()];
      const indexOf = (admission) => admission && Number(admission.scanId.split('-')[1]);
      expect({
        usedBy: [0, 1].map((n) =>
          indexOf(list.tickets.find(({ id }) => id === tickets[n].id).used),
        ),
        conflicting: attendance.conflicts
          .flatMap(({ admissions }) => admissions.filter(({ counted }) => !counted).map(indexOf))
          .sort(),
        arrived: list.arrived,
        bySession: attendance.sessions?.map(({ arrived }) => arrived),
        alsoUsed: list.tickets.flatMap(({ alsoUsed = [] }) => alsoUsed.map(indexOf)).sort(),
        collected: attendance.collected[0]?.amount ?? 0,
      }).toEqual(model(made, hasSessions));
    });
    await fc.assert(property, { seed: 2027, numRuns: 25, endOnFailure: true });
  },
  120_000,
);
