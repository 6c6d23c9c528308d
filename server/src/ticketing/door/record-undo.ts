import type { Transaction } from '../../core/database/open-database';
import { nameAccount } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { inEnglish } from '../../core/languages/speaking';
import type { Site } from '../../core/site';
import { findUser } from '../../accounts/users/find-user';
import { DELETED_USER } from '../../core/personal-data';
import { wordPrice } from '../tickets/agreed-price';

/** Journals an undone admission with its money, once the log has both, in whichever order they came. */
export async function recordUndo(trx: Transaction, site: Site, scanId: string): Promise<void> {
  const undone = await trx
    .selectFrom('undos')
    .innerJoin('checkIns', 'checkIns.scanId', 'undos.scanId')
    .innerJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .select(['undos.scannerId', 'tickets.id', 'userId', 'holderName', 'title'])
    .select(['tickets.priceMinor', 'tickets.currency', 'tickets.checkInId', 'checkIns.sessionId'])
    .where('undos.scanId', '=', scanId)
    .where('verdict', '=', 'admitted')
    .executeTakeFirst();
  if (!undone) return;

  // The money stays for as long as the ticket is admitted to any session.
  const staysPaid = undone.sessionId !== null && undone.checkInId !== null;
  const scanner = await findUser(trx, undone.scannerId ?? '');
  const holder = await findUser(trx, undone.userId ?? '');
  await record(trx, site, 'ticket.checkInUndone', {
    // A scan can be logged twice, by the server and by its door.
    id: `undo ${scanId}`,
    by: scanner ?? { name: DELETED_USER },
    subject: { id: undone.id, name: undone.title },
    person: holder ? nameAccount(holder) : { name: undone.holderName },
    changes:
      undone.priceMinor > 0 && !staysPaid
        ? [{ field: 'amountTakenBack', to: inEnglish(() => wordPrice(undone)) }]
        : [],
  });
}
