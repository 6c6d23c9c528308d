import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { toIso } from '../../core/to-iso';
import { getEvent } from '../events/find-events';
import { audience, type Audience } from './audience';

const sentMessage = audience
  .extend({
    id: z.string(),
    subject: z.string(),
    message: z.string(),
    sender: z.string().optional().describe('Their name, while they have an account.'),
    recipients: z.int(),
    sentAt: z.iso.datetime(),
  })
  .meta({ id: 'SentMessage' });

export const sentMessages = z.object({ data: z.array(sentMessage), total: z.int() });

export async function listMessages(
  db: Reader,
  eventId: string,
  page: number,
): Promise<z.output<typeof sentMessages>> {
  await getEvent(db, eventId);
  const sent = db.selectFrom('eventMessages').where('eventId', '=', eventId);
  const { total } = await sent.select(COUNT.as('total')).executeTakeFirstOrThrow();
  const rows = await sent
    .leftJoin('users', 'users.id', 'eventMessages.senderId')
    .selectAll('eventMessages')
    .select('users.name')
    .orderBy('eventMessages.createdAt', 'desc')
    .orderBy('eventMessages.id', 'desc')
    .limit(PAGE_SIZES.sentMessages)
    .offset((page - 1) * PAGE_SIZES.sentMessages)
    .execute();
  const data = rows.map((row) => ({
    ...(JSON.parse(row.audience) as Audience),
    id: row.id,
    subject: row.subject,
    message: row.message,
    sender: row.name ?? undefined,
    recipients: row.sentTo,
    sentAt: toIso(row.createdAt),
  }));
  return { data, total };
}
