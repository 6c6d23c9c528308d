import { plural, t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import type { Mail, MailKind } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { findUser, findUserByEmail } from '../users/find-user';
import { makeResetLink } from './reset-tokens';
import { CODE_MINUTES, makeCode, type CodeMailKind } from './verification-codes';

const codeMail = (
  name: string,
  heading: () => string,
  purpose: () => string,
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
      subject: t('Your {club} verification code', { club: club.name }),
      heading: heading(),
      paragraphs: [purpose()],
      code,
      footnote: t('If you did not ask for a code, ignore this email and give the code to nobody.'),
    };
  },
});

async function wayIn(site: Site, to: string): Promise<Mail | undefined> {
  const url = await makeResetLink(site, to);
  if (!url) return undefined;
  const club = await readClub(site);
  return {
    subject: t('You already have a {club} account', { club: club.name }),
    heading: t('You already have an account'),
    paragraphs: [
      t('Somebody tried to sign up with this address. It has an account, so no code is needed.'),
      t(
        'Log in with your password, or choose a new one with the link below. It works once, for one hour.',
      ),
    ],
    details: [{ label: t('Log in at'), value: `${site.settings.PUBLIC_URL}/logIn` }],
    action: { label: t('Choose a Password'), url },
    footnote: t('If that was not you, ignore this email. Your account stays as it is.'),
  };
}

async function addressInUse(site: Site, to: string): Promise<Mail | undefined> {
  if (!(await findUserByEmail(site.db.read, to))) return undefined;
  const club = await readClub(site);
  return {
    subject: t('This address already has a {club} account', { club: club.name }),
    heading: t('This address already has an account'),
    paragraphs: [
      t(
        'Somebody asked to move another account to this address. An address can have only one, so there is no code.',
      ),
      t('If both are yours, delete the one that you do not need under My Account, and ask again.'),
    ],
    footnote: t('If that was not you, ignore this email. Your account stays as it is.'),
  };
}

export const signUpCodeMail = codeMail(
  'sign-up-code',
  () => t('Verify your email'),
  () =>
    plural(
      CODE_MINUTES,
      'Enter this code to finish signing up. It works for {count} minute.',
      'Enter this code to finish signing up. It works for {count} minutes.',
    ),
  wayIn,
);

export const newEmailCodeMail = codeMail(
  'new-email-code',
  () => t('Verify your new email'),
  () =>
    plural(
      CODE_MINUTES,
      'Enter this code to move your account to this address. It works for {count} minute.',
      'Enter this code to move your account to this address. It works for {count} minutes.',
    ),
  addressInUse,
);

export const proofCodeMail = codeMail(
  'proof-code',
  () => t('Confirm that it is you'),
  () =>
    plural(
      CODE_MINUTES,
      'Enter this code to change your account’s address or password. It works for {count} minute.',
      'Enter this code to change your account’s address or password. It works for {count} minutes.',
    ),
);

export const emailChangeAskedMail: MailKind<{ userId: string }> = {
  name: 'email-change-asked',
  urgency: 'code',
  async compose(site, { userId }) {
    const user = await findUser(site.db.read, userId);
    if (!user?.pendingEmail) return undefined;
    const club = await readClub(site);
    return {
      subject: t('Your {club} account is about to get a new address', { club: club.name }),
      heading: t('A new address was asked for'),
      paragraphs: [
        t('Your account moves to {email} once the code that we sent there is entered.', {
          email: user.pendingEmail,
        }),
        t(
          'If that was not you, set a new password now. That withdraws the change and signs everybody out.',
        ),
      ],
      action: {
        label: t('Set a New Password'),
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
      subject: t('Your {club} account has a new address', { club: club.name }),
      heading: t('Your account has moved'),
      paragraphs: [
        t('From now on you log in with {email}, and our mail goes there.', { email: user.email }),
        t('If that was not you, tell the club at once. An admin can move the account back.'),
      ],
    };
  },
};

export const homeScreenMail: MailKind<null> = {
  name: 'home-screen',
  async compose(site) {
    const club = await readClub(site);
    return {
      subject: t('You are logged in to {club} on a Home Screen', { club: club.name }),
      heading: t('Logged in on a Home Screen'),
      paragraphs: [
        t(
          'The site was added to a Home Screen or Dock from a browser where you are logged in, so you are logged in there too.',
        ),
        t('If that was not you, open My Account and press Sign Out Everywhere.'),
      ],
      action: { label: t('My Account'), url: `${site.settings.PUBLIC_URL}/account` },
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
      subject: t('Reset your {club} password', { club: club.name }),
      heading: t('Reset your password'),
      paragraphs: [t('Choose a new password with the link below. It works once, for one hour.')],
      action: { label: t('Reset Password'), url },
      footnote: t('If you did not ask for this, ignore this email. Your password stays as it is.'),
    };
  },
};

/** For somebody with no password who has been made an admin, and so lost log-in by code. */
export const adminPasswordMail: MailKind<null> = {
  name: 'admin-password',
  async compose(site, _payload, to) {
    const url = await makeResetLink(site, to);
    if (!url) return undefined;
    const club = await readClub(site);
    return {
      subject: t('Set your {club} password', { club: club.name }),
      heading: t('You are now an admin'),
      paragraphs: [
        t('An admin cannot log in with a code, and needs a password.'),
        t('Choose a new password with the link below. It works once, for one hour.'),
      ],
      action: { label: t('Set Password'), url },
      footnote: t('If the link has expired, ask for a new one from the login page.'),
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
  adminPasswordMail,
];
