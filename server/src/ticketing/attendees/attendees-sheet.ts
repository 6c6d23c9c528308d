import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { formatDateTime } from '@foyer-club/shared/rules';
import { askedOf, showAnswer } from './answers';
import { findHolders, type Holder } from './find-holders';
import { readClub } from '../../core/club/read-club';
import { getEvent } from '../events/find-events';
import type { Site } from '../../core/site';
import { PERSON_COLUMNS } from '../../accounts/users/person-columns';
import type { Column, Sheet } from '../../core/sheets/sheet';

/** A priced ticket is paid when its holder is checked in. */
function paidState({ priceMinor, arrivedAt }: Holder): string {
  if (priceMinor === 0) return 'Free';
  return arrivedAt === null ? 'Not paid' : 'Paid';
}

const priceOf = ({ priceMinor, currency }: Holder): number => toMajorUnits(priceMinor, currency);

/** Everybody with a valid ticket, in the order in which they registered. */
export async function attendeesSheet(site: Site, eventId: string): Promise<Sheet<Holder>> {
  const event = await getEvent(site.db.read, eventId);
  const { timeZone } = await readClub(site);
  const timeOf = (at: number | null): string => (at === null ? '' : formatDateTime(at, timeZone));

  return {
    name: 'Attendees',
    fileName: `${event.title} attendees`,
    columns: [
      ...PERSON_COLUMNS,
      ...askedOf(event).map(({ id, label }): Column<Holder> => ({
        heading: label,
        width: 24,
        read: ({ answers }) => showAnswer(answers, id),
      })),
      { heading: 'Walk-in', width: 9, read: ({ walkIn }) => (walkIn ? 'Yes' : 'No') },
      { heading: 'Price', width: 10, isNumeric: true, read: priceOf },
      { heading: 'Currency', width: 10, read: ({ currency }) => currency },
      { heading: 'Paid', width: 10, read: paidState },
      { heading: 'Registered', width: 28, read: ({ createdAt }) => timeOf(createdAt) },
      { heading: 'Checked In', width: 28, read: ({ arrivedAt }) => timeOf(arrivedAt) },
    ],
    // The ids are sorted once. An index in this order would slow every registration instead.
    async *readPages(size) {
      const tickets = await site.db.read
        .selectFrom('tickets')
        .select('id')
        .where('eventId', '=', eventId)
        .where('voidedAt', 'is', null)
        .orderBy('createdAt')
        .orderBy('id')
        .execute();
      const ids = tickets.map(({ id }) => id);
      while (ids.length > 0) yield findHolders(site.db.read, ids.splice(0, size));
    },
  };
}
