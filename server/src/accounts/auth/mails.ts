import { readClub } from '../../core/club/read-club';
import type { Mail, MailKind } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { findUser, findUserByEmail } from '../users/find-user';
import { makeResetLink } from './reset-tokens';
import { CODE_MINUTES, makeCode, type CodeMailKind } from './verification-codes';

const codeMail = (
  name: string,
  heading: string,
  purpose: string,
  instead?: (site: Site, to: string) => Promise<Mail | undefined>,
): CodeMailKind => ({
  name,
  urgency: 'code',
  async compose(site, { codeId }, to) {
    // Made even when it is not sent, so that guesses are answered alike for every address.
    const code = await makeCode(site, codeId);
    if (!code) return undefined;
    const other = await instead?.(site, to);
    if (other) return other;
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

async function wayIn(site: Site, to: string): Promise<Mail | undefined> {
  const url = await makeResetLink(site, to);
  if (!url) return undefined;
  const club = await readClub(site);
  return {
    subject: `You already have a ${club.name} account`,
    heading: 'You already have an account',
    paragraphs: [
      'Somebody tried to sign up with this address. It has an account, so no code is needed.',
      'Log in with your password, or choose a new one with the link below. It works once, for one hour.',
    ],
    details: [{ label: 'Log in at', value: `${site.settings.PUBLIC_URL}/logIn` }],
    action: { label: 'Choose a Password', url },
    footnote: 'If that was not you, ignore this email. Your account stays as it is.',
  };
}

async function addressInUse(site: Site, to: string): Promise<Mail | undefined> {
  if (!(await findUserByEmail(site.db.read, to))) return undefined;
  const club = await readClub(site);
  return {
    subject: `This address already has a ${club.name} account`,
    heading: 'This address already has an account',
    paragraphs: [
      'Somebody asked to move another account to this address. An address can have only one, so there is no code.',
      'If both are yours, delete the one that you do not need under My Account, and ask again.',
    ],
    footnote: 'If that was not you, ignore this email. Your account stays as it is.',
  };
}

export const signUpCodeMail = codeMail(
  'sign-up-code',
  'Verify your email',
  'finish signing up',
  wayIn,
);

export const newEmailCodeMail = codeMail(
  'new-email-code',
  'Verify your new email',
  'move your account to this address',
  addressInUse,
);

export const proofCodeMail = codeMail(
  'proof-code',
  'Confirm that it is you',
  'allow your account to move to another address',
);

export const emailChangeAskedMail: MailKind<{ userId: string }> = {
  name: 'email-change-asked',
  urgency: 'code',
  async compose(site, { userId }) {
    const user = await findUser(site.db.read, userId);
    if (!user?.pendingEmail) return undefined;
    const club = await readClub(site);
    return {
      subject: `Your ${club.name} account is about to get a new address`,
      heading: 'A new address was asked for',
      paragraphs: [
        `Your account moves to ${user.pendingEmail} once the code that we sent there is entered.`,
        'If that was not you, set a new password now. That withdraws the change and signs everybody out.',
      ],
      action: {
        label: 'Set a New Password',
        url: `${site.settings.PUBLIC_URL}/logIn/forgot-password`,
      },
    };
  },
};

export const emailChangedMail: MailKind<{ userId: string }> = {
  name: 'email-changed',
  async compose(site, { userId }, to) {
    const user = await findUser(site.db.read, userId);
    if (!user || user.email === to) return undefined;
    const club = await readClub(site);
    return {
      subject: `Your ${club.name} account has a new address`,
      heading: 'Your account has moved',
      paragraphs: [
        `From now on you log in with ${user.email}, and our mail goes there.`,
        'If that was not you, tell the club at once. An admin can move the account back.',
      ],
    };
  },
};

export const homeScreenMail: MailKind<null> = {
  name: 'home-screen',
  async compose(site) {
    const club = await readClub(site);
    return {
      subject: `You are logged in to ${club.name} on a Home Screen`,
      heading: 'Logged in on a Home Screen',
      paragraphs: [
        'The site was added to a Home Screen or Dock from a browser where you are logged in, so you are logged in there too.',
        'If that was not you, open My Account and press Sign Out Everywhere.',
      ],
      action: { label: 'My Account', url: `${site.settings.PUBLIC_URL}/account` },
    };
  },
};

export const resetLinkMail: MailKind<null> = {
  name: 'reset-link',
  urgency: 'code',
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

export const ACCOUNT_MAILS: MailKind<unknown>[] = [
  signUpCodeMail,
  newEmailCodeMail,
  proofCodeMail,
  emailChangeAskedMail,
  emailChangedMail,
  homeScreenMail,
  resetLinkMail,
];
