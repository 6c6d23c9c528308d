import { unqueueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { seedAccounts } from './seed-accounts';
import { seedEvents } from './seed-events';
import { seedMessages } from './seed-messages';
import { seedPosts } from './seed-posts';

/** Fills an empty site with samples, through the same functions that its routes call. */
export async function seedDemo(site: Site, password: string): Promise<void> {
  site.print('Making sample accounts, events and posts, and drawing their pictures…');
  const accounts = await seedAccounts(site, password);
  await Promise.all([seedEvents(site, accounts), seedPosts(site, accounts), seedMessages(site)]);
  // Nobody is waiting for the samples' mail, and it would bury the sign-ins in the terminal.
  await site.db.write((trx) => unqueueMail(trx, {}));
}
