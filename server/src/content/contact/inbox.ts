import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { countRows } from '../../core/database/count-rows';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { presentMessage, type ContactMessage, type ContactMessagePage } from './contact-schemas';

const messageNotFound = (): Refusal => new Refusal(404, 'Message not found.');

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

export async function markMessage(site: Site, id: string, read: boolean): Promise<ContactMessage> {
  const row = await site.db.write((trx) =>
    trx
      .updateTable('contactMessages')
      .set({ read: read ? 1 : 0 })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow(messageNotFound),
  );
  return presentMessage(row);
}

export async function deleteMessage(site: Site, id: string): Promise<void> {
  await site.db.write((trx) =>
    trx
      .deleteFrom('contactMessages')
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirstOrThrow(messageNotFound),
  );
}
