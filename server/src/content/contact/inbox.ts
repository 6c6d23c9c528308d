import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { countRows } from '../../core/database/count-rows';
import { lockRows } from '../../core/database/dialect';
import { listChanges } from '../../core/journal/changes';
import type { Named } from '../../core/journal/named';
import { record, type Entry } from '../../core/journal/record';
import type { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { presentMessage, type ContactMessage, type ContactMessagePage } from './contact-schemas';
import type { ContactMessageRow } from './tables';

const messageNotFound = (): Refusal => refuse('message_not_found');

export async function listMessages(site: Site, page: number): Promise<ContactMessagePage> {
  const messages = site.db.read.selectFrom('contactMessages');
  const rows = await messages
    .selectAll()
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZES.contactMessages)
    .offset((page - 1) * PAGE_SIZES.contactMessages)
    .execute();
  return {
    data: rows.map(presentMessage),
    total: await countRows(messages),
    unread: await countRows(messages.where('read', '=', 0)),
  };
}

const asSubject = ({ id, subject }: ContactMessageRow): Entry['subject'] => ({
  id,
  name: subject || 'A message with no subject',
});

export function markMessage(
  site: Site,
  by: Named,
  id: string,
  read: boolean,
): Promise<ContactMessage> {
  return site.db.write(async (trx) => {
    const before = await trx
      .selectFrom('contactMessages')
      .selectAll()
      .where('id', '=', id)
      .modifyEnd(lockRows(site.db))
      .executeTakeFirstOrThrow(messageNotFound);
    const after: ContactMessageRow = { ...before, read: read ? 1 : 0 };
    await trx
      .updateTable('contactMessages')
      .set({ read: after.read })
      .where('id', '=', id)
      .execute();
    await record(trx, site, 'contact.marked', {
      by,
      subject: asSubject(before),
      changes: listChanges(before, after, ['read']),
    });
    return presentMessage(after);
  });
}

export function deleteMessage(site: Site, by: Named, id: string): Promise<void> {
  return site.db.write(async (trx) => {
    const row = await trx
      .deleteFrom('contactMessages')
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow(messageNotFound);
    await record(trx, site, 'contact.deleted', { by, subject: asSubject(row) });
  });
}
