import { readClub } from '../../core/club/read-club';
import type { MailKind } from '../../core/mail/mail';
import { makeResetLink } from './reset-tokens';
import { CODE_MINUTES, makeCode, type CodeMailKind } from './verification-codes';

const codeMail = (name: string, heading: string, purpose: string): CodeMailKind => ({
  name,
  urgent: true,
  async compose(site, { codeId }) {
    const code = await makeCode(site, codeId);
    if (!code) return undefined;
    const club = await readClub(site);
    return {
      subject: `Your ${club.name} verification code`,
      heading,
      paragraphs: [`Enter this code to ${purpose}. It works for ${CODE_MINUTES} minutes.`],
      code,
      footnote: 'If you did not ask for a code, ignore this email and give the code to nobody.',
    };
  },
});

export const signUpCodeMail = codeMail('sign-up-code', 'Verify your email', 'finish signing up');

export const newEmailCodeMail = codeMail(
  'new-email-code',
  'Verify your new email',
  'move your account to this address',
);

export const resetLinkMail: MailKind<null> = {
  name: 'reset-link',
  urgent: true,
  async compose(site, _payload, to) {
    const url = await makeResetLink(site, to);
    if (!url) return undefined;
    const club = await readClub(site);
    return {
      subject: `Reset your ${club.name} password`,
      heading: 'Reset your password',
      paragraphs: ['Choose a new password with the link below. It works once, for one hour.'],
      action: { label: 'Reset Password', url },
      footnote: 'If you did not ask for this, ignore this email. Your password stays as it is.',
    };
  },
};

export const ACCOUNT_MAILS: MailKind<unknown>[] = [signUpCodeMail, newEmailCodeMail, resetLinkMail];
