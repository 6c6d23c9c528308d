import type { Transaction } from '../../core/database/open-database';
import { writeLimits } from '../../core/http/limit-writes';
import { countUse } from '../../core/http/rate-limit';
import { VISITOR } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { isSameToken, keyedHash } from '../../core/secrets';
import type { Refusal } from '../../core/refusal';
import type { Mail } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';

export const ONE_CLICK_PATH = '/mail/unsubscribe';

const brokenLink = (): Refusal => refuse('subscription_link_broken');

// It never expires: the link in an old mail must work too, and it opens nothing else.
const tokenOf = (site: Site, userId: string): string =>
  `${userId}.${keyedHash(site, 'unsubscribe', userId)}`;

export const unsubscribePage = (site: Site, token: string): string =>
  `${site.settings.PUBLIC_URL}/unsubscribe?token=${encodeURIComponent(token)}`;

async function readSubscriber(site: Site, userId: string): Promise<boolean | undefined> {
  const user = await site.db.read
    .selectFrom('users')
    .leftJoin('unsubscribes', 'unsubscribes.userId', 'users.id')
    .select('unsubscribes.createdAt')
    .where('users.id', '=', userId)
    .executeTakeFirst();
  return user && user.createdAt === null;
}

/** The links for a mail that may be declined. Undefined when this person takes no such mail. */
export async function unsubscribeLinks(
  site: Site,
  userId: string | null,
): Promise<Mail['unsubscribe']> {
  if (!userId || !(await readSubscriber(site, userId))) return undefined;
  const token = tokenOf(site, userId);
  return {
    page: unsubscribePage(site, token),
    oneClick: `${site.settings.PUBLIC_URL}${ONE_CLICK_PATH}?token=${token}`,
  };
}

export async function readSubscription(
  site: Site,
  token: string,
): Promise<{ userId: string; subscribed: boolean }> {
  const [userId = ''] = token.split('.');
  if (!isSameToken(token, tokenOf(site, userId))) throw brokenLink();
  const subscribed = await readSubscriber(site, userId);
  if (subscribed === undefined) throw brokenLink();
  return { userId, subscribed };
}

export async function unsubscribe(trx: Transaction, site: Site, userIds: string[]): Promise<void> {
  if (userIds.length === 0) return;
  await trx
    .insertInto('unsubscribes')
    .values(userIds.map((userId) => ({ userId, createdAt: site.now() })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function setSubscription(
  site: Site,
  token: string,
  subscribed: boolean,
): Promise<void> {
  const { userId, subscribed: before } = await readSubscription(site, token);
  if (subscribed === before) return;
  await site.db.write(async (trx) => {
    // Leaving is never refused.
    if (subscribed) await countUse(trx, site, writeLimits(userId, 'subscribing'));
    await (subscribed
      ? trx.deleteFrom('unsubscribes').where('userId', '=', userId).execute()
      : unsubscribe(trx, site, [userId]));
    await record(trx, site, 'mail.subscriptionSet', { by: VISITOR });
  });
}
