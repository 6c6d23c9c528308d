import { LIMITS } from '@foyer-club/shared/rules';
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
      subject: `Set your ${club.name} password`,
      heading: `Welcome to ${club.name}`,
      paragraphs: [
        `${club.name} made you an account from its member list. You log in with ${to}.`,
        `Choose a password with the link below. It works once, for ${LIMITS.invitationDays} days.`,
      ],
      action: { label: 'Set Password', url },
      footnote: 'If the link has expired, ask for a new one from the login page.',
    };
  },
};
