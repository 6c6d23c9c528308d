import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { formatDateTime, t } from '@foyer-club/shared/rules';
import { answerColumns, typeColumns } from './columns';
import { findHolders, type Holder } from './find-holders';
import { readClub } from '../../core/club/read-club';
import { getEvent } from '../events/find-events';
import { storedSessionsOf, type Session } from '../events/sessions';
import type { EventRow } from '../events/tables';
import type { Reader } from '../../core/database/open-database';
import { wordName } from '../../core/languages/stand-ins';
import type { Site } from '../../core/site';
import { personColumns } from '../../accounts/users/person-columns';
import type { Column, Sheet } from '../../core/sheets/sheet';

/** A priced ticket is paid when its holder is checked in. */
function paidState({ priceMinor, arrivedAt }: Holder): string {
  if (priceMinor === 0) return t('Free');
  return arrivedAt === null ? t('Not paid') : t('Paid');
}

const priceOf = ({ priceMinor, currency }: Holder): number => toMajorUnits(priceMinor, currency);

const guestOfColumn = (): Column<Holder> => ({
  heading: t('Guest Of'),
  width: 28,
  read: ({ broughtBy }) => broughtBy && wordName(broughtBy),
});

function headingOf({ name, startsAt, cancelled }: Session, timeZone: string): string {
  const label = name || formatDateTime(startsAt, timeZone);
  return cancelled ? t('{label} (cancelled)', { label }) : label;
}

/** Guests keep their tickets when an event stops taking more. */
async function takesGuests(db: Reader, event: EventRow): Promise<boolean> {
  if (event.guestsPerHolder > 0) return true;
  const guest = await db
    .selectFrom('tickets')
    .select('id')
    .where('eventId', '=', event.id)
    .where('guestOf', 'is not', null)
    .where('voidedAt', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return guest !== undefined;
}

/** Everybody with a valid ticket, in the order in which they registered. */
export async function attendeesSheet(site: Site, eventId: string): Promise<Sheet<Holder>> {
  const event = await getEvent(site.db.read, eventId);
  const club = await readClub(site);
  const { timeZone } = club;
  const hasGuests = await takesGuests(site.db.read, event);
  const timeOf = (at: number | null): string => (at === null ? '' : formatDateTime(at, timeZone));

  return {
    name: t('Attendees'),
    fileName: t('{title} attendees', { title: event.title }),
    columns: [
      ...personColumns(club),
      ...typeColumns(event),
      ...(hasGuests ? [guestOfColumn()] : []),
      ...answerColumns(event),
      { heading: t('Walk-in'), width: 9, read: ({ walkIn }) => (walkIn ? t('Yes') : t('No')) },
      { heading: t('Price'), width: 10, isNumeric: true, read: priceOf },
      { heading: t('Currency'), width: 10, read: ({ currency }) => currency },
      { heading: t('Paid', { context: 'column' }), width: 10, read: paidState },
      {
        heading: t('Registered', { context: 'column of times' }),
        width: 28,
        read: ({ createdAt }) => timeOf(createdAt),
      },
      {
        heading: t('Checked In', { context: 'column of times' }),
        width: 28,
        read: ({ arrivedAt }) => timeOf(arrivedAt),
      },
      ...storedSessionsOf(event).map((session): Column<Holder> => ({
        heading: headingOf(session, timeZone),
        width: 28,
        read: ({ sessions }) => timeOf(sessions.get(session.id)?.at ?? null),
      })),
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
      while (ids.length > 0) yield findHolders(site.db.read, event, ids.splice(0, size));
    },
  };
}
