import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { makeResetLink } from '../auth/reset-tokens';
import { readClub } from '../../core/club/read-club';
import { DAY } from '../../core/durations';
import type { MailKind } from '../../core/mail/mail';
import { findUserByEmail } from '../users/find-user';

export const invitationMail: MailKind<null> = {
  name: 'invitation',
  urgency: 'bulk',
  async compose(site, _payload, to) {
    const user = await findUserByEmail(site.db.read, to);
    // A long list takes a while to send, and somebody may have set a password meanwhile.
    if (!user || user.passwordHash) return undefined;
    const url = await makeResetLink(site, to, LIMITS.invitationDays * DAY);
    if (!url) return undefined;
    const club = await readClub(site);
    return {
      subject: t('Set your {club} password', { club: club.name }),
      heading: t('Welcome to {club}', { club: club.name }),
      paragraphs: [
        t('{club} made you an account from its member list. You log in with {email}.', {
          club: club.name,
          email: to,
        }),
        plural(
          LIMITS.invitationDays,
          'Choose a password with the link below. It works once, for {count} day.',
          'Choose a password with the link below. It works once, for {count} days.',
        ),
      ],
      action: { label: t('Set Password'), url },
      footnote: t('If the link has expired, ask for a new one from the login page.'),
    };
  },
};
