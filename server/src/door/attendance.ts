import { toMajorUnits } from '@foyer-club/shared/rules';
import { MINUTE } from '../durations';
import { toIso } from '../events/event-replies';
import { getEvent } from '../events/find-events';
import type { Site } from '../site';
import type { Attendance, DoorConflict } from './attendance-replies';
import { listAdmissions, type Admission } from './list-admissions';

type Group = [Admission, ...Admission[]];

function groupBy(admissions: Admission[], keyOf: (admission: Admission) => unknown): Group[] {
  const groups = new Map<unknown, Group>();
  for (const admission of admissions) {
    const key = keyOf(admission);
    if (!groups.get(key)?.push(admission)) groups.set(key, [admission]);
  }
  return [...groups.values()];
}

function sumOf(payments: Group): Attendance['collected'][number] {
  const currency = payments[0].currency ?? '';
  const minor = payments.reduce((sum, { priceMinor }) => sum + (priceMinor ?? 0), 0);
  return { amount: toMajorUnits(minor, currency), currency };
}

function tallyMoney(counted: Admission[]): Pick<Attendance, 'collected' | 'collectors'> {
  const paid = counted.filter(({ priceMinor }) => priceMinor);
  return {
    collected: groupBy(paid, ({ currency }) => currency).map(sumOf),
    collectors: groupBy(paid, ({ scannerId, currency }) => [scannerId, currency].join())
      .map((own) => ({ name: own[0].scannerName ?? undefined, tickets: own.length, ...sumOf(own) }))
      .sort((a, b) => b.amount - a.amount),
  };
}

function countByMinute(counted: Admission[]): Attendance['arrivals'] {
  const minuteOf = ({ scannedAt }: Admission): number => scannedAt - (scannedAt % MINUTE);
  return groupBy(counted, minuteOf)
    .sort((a, b) => a[0].scannedAt - b[0].scannedAt)
    .map((minute) => ({ at: toIso(minuteOf(minute[0])), count: minute.length }));
}

function kindOf({ ticketEventId, voidedAt }: Admission, eventId: string): DoorConflict['kind'] {
  if (ticketEventId === null) return 'unknown';
  if (ticketEventId !== eventId) return 'wrongEvent';
  return voidedAt === null ? 'repeated' : 'cancelled';
}

function findConflicts(admissions: Admission[], eventId: string): DoorConflict[] {
  const subjectOf = ({ ticketId, scanId }: Admission): string => ticketId ?? scanId;
  // Grouped from the latest back, so that a ticket's new conflict comes to the top.
  return groupBy([...admissions].reverse(), subjectOf)
    .filter((group) => group.some(({ counted }) => !counted))
    .map((group) => ({
      id: subjectOf(group[0]),
      kind: kindOf(group[0], eventId),
      holderName: group[0].holderName ?? undefined,
      admissions: group.reverse().map(({ scanId, scannedAt, scannerName, counted }) => ({
        scanId,
        at: toIso(scannedAt),
        by: scannerName ?? undefined,
        counted,
      })),
    }));
}

export async function readAttendance(site: Site, eventId: string): Promise<Attendance> {
  const event = await getEvent(site.db.read, eventId);
  const admissions = await listAdmissions(site.db.read, eventId);
  const counted = admissions.filter((admission) => admission.counted);
  return {
    title: event.title,
    date: toIso(event.startsAt),
    arrived: counted.length,
    expected: event.issued,
    ...tallyMoney(counted),
    arrivals: countByMinute(counted),
    conflicts: findConflicts(admissions, eventId),
  };
}
