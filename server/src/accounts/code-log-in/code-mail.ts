import { plural, t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import type { Reader } from '../../core/database/open-database';
import { timeToRoom } from '../../core/http/rate-limit';
import type { Site } from '../../core/site';
import { wrongCodeAllowance } from '../auth/limits';
import { CODE_MINUTES, makeCode, type CodeMailKind } from '../auth/verification-codes';
import { findUserByEmail } from '../users/find-user';

const BARS = {
  admin: () => t('An admin cannot log in with a code, and needs a password.'),
  guessed: () =>
    t('Too many wrong codes were entered for this address, so codes are stopped for up to a day.'),
};

/** Why an address cannot log in by code. Only its mail says so. */
export async function findBar(
  db: Reader,
  site: Site,
  email: string,
): Promise<keyof typeof BARS | undefined> {
  const user = await findUserByEmail(db, email);
  const wait = await timeToRoom(db, site, wrongCodeAllowance(email));
  if (user?.role === 'admin') return 'admin';
  return wait ? 'guessed' : undefined;
}

export const logInCodeMail: CodeMailKind = {
  name: 'log-in-code',
  urgency: 'code',
  async compose(site, { codeId }, to) {
    // Made even when it is not sent, so that guesses are answered alike for every address.
    const code = await makeCode(site, codeId);
    if (!code) return undefined;
    const { name: club } = await readClub(site);
    const bar = await findBar(site.db.read, site, to);
    if (bar) {
      return {
        subject: t('Log in to {club} with a password', { club }),
        heading: t('There is no code for this address'),
        paragraphs: [
          BARS[bar](),
          t(
            'Log in with your password. If you have none, the login page lets you set one or sign up.',
          ),
        ],
        action: { label: t('Log In'), url: `${site.settings.PUBLIC_URL}/logIn` },
        footnote: t(
          'If you did not ask for this, ignore this email. Your password stays as it is.',
        ),
      };
    }
    return {
      // A phone suggests a code that leads the subject.
      subject: t('{code} is your {club} code', { code, club }),
      heading: t('Your log-in code'),
      paragraphs: [
        plural(
          CODE_MINUTES,
          'Enter this code to log in. It works for {count} minute.',
          'Enter this code to log in. It works for {count} minutes.',
        ),
      ],
      code,
      footnote: t('If you did not ask for a code, ignore this email and give the code to nobody.'),
    };
  },
};
