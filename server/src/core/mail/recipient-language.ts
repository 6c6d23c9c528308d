import { readClub } from '../club/read-club';
import { loadLanguage, matchLanguage } from '../languages/catalogs';
import { speaking } from '../languages/speaking';
import type { Site } from '../site';
import type { OutboxRow } from './tables';

/** Runs `work` in the language of the recipient's account, or else the mail's, or else the club's. */
export async function inLanguageOf<Result>(
  site: Site,
  { recipient, language }: Pick<OutboxRow, 'recipient' | 'language'>,
  work: () => Promise<Result>,
): Promise<Result> {
  const account = await site.db.read
    .selectFrom('users')
    .select('language')
    .where('email', '=', recipient)
    .executeTakeFirst();
  const club = await readClub(site);
  const code = [account?.language, language, club.language]
    .map((tag) => matchLanguage(tag ?? undefined))
    .find(Boolean);
  return speaking(loadLanguage(code ?? 'en', club.digits), work);
}
