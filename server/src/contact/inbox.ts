import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { Refusal } from '../http/refusal';
import type { Site } from '../site';
import { presentMessage, type ContactMessage, type ContactMessagePage } from './contact-schemas';

const messageNotFound = (): Refusal => new Refusal(404, 'Message not found.');

export async function listMessages(site: Site, page: number): Promise<ContactMessagePage> {
  const messages = site.db.read.selectFrom('contactMessages');
  const [rows, counts] = await Promise.all([
    messages
      .selectAll()
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .limit(PAGE_SIZES.contactMessages)
      .offset((page - 1) * PAGE_SIZES.contactMessages)
      .execute(),
    messages
      .select(({ fn }) => [
        fn.countAll<number>().as('total'),
        fn.countAll<number>().filterWhere('read', '=', 0).as('unread'),
      ])
      .executeTakeFirstOrThrow(),
  ]);
  return { data: rows.map(presentMessage), ...counts };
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
