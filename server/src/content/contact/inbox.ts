import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { Refusal } from '../../core/refusal';
import { isOnPage } from '../../core/listing/is-on-page';
import type { Site } from '../../core/site';
import { readGroups, totalOf } from '../../core/tallies/read-tallies';
import { presentMessage, type ContactMessage, type ContactMessagePage } from './contact-schemas';

const messageNotFound = (): Refusal => new Refusal(404, 'Message not found.');

export async function listMessages(site: Site, page: number): Promise<ContactMessagePage> {
  const groups = await readGroups(site.db.read, 'messages');
  const total = totalOf(groups);
  const rows = await site.db.read
    .selectFrom('contactMessages')
    .selectAll()
    .where(isOnPage('contactMessages', { page, size: PAGE_SIZES.contactMessages, total }))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const unread = totalOf(groups.filter(({ number: read }) => !read));
  return { data: rows.map(presentMessage), total, unread };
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
