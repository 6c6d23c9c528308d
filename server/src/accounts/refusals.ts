import { ACCOUNT_MESSAGES, currentLanguage } from '@foyer-club/shared/internal/rules';
import { formatList, t } from '@foyer-club/shared/rules';
import { defineRefusals } from '../core/refusals/define-refusals';
import { tooMany } from '../core/refusals/too-many';
import type { WrongLength } from './users/phone-length';

export const { reason, refuse } = defineRefusals({
  // Sessions and passwords
  wrong_credentials: [401, () => t('Incorrect email or password.')],
  session_ended: [401, () => t('Your session has ended. Please log in again.')],
  sign_up_waiting: [
    401,
    () => t('Your sign-up is not finished. Enter the code that we mailed you.'),
  ],
  account_gone: [401, () => t('This account no longer exists.')],
  wrong_password: [400, () => t('That is not your current password.')],
  password_needed: [400, () => t('Enter your password to change your email.')],
  code_needed: [
    400,
    () => t('Enter the code that we sent to your present address to change your email.'),
  ],
  current_password_needed: [400, ACCOUNT_MESSAGES.currentPasswordRequired],
  password_code_needed: [400, () => t('Enter the code that we mailed you to set your password.')],
  reset_link_dead: [
    400,
    () => t('This reset link has expired or was already used. Ask for a new one.'),
  ],

  // Signing up, and verifying an address
  email_taken: [409, () => t('An account with this email already exists.')],
  email_domain_not_allowed: [
    400,
    ({ domain, allowed }: { domain: string; allowed: string[] }) =>
      t('This club does not take addresses at {domain}. Use {domains}.', {
        domain,
        domains: formatList(
          allowed.map((each) => `@${each}`),
          'or',
        ),
      }),
  ],
  college_not_listed: [
    400,
    ({ college }: { college: string }) =>
      t('"{college}" is not one of the listed colleges.', { college }),
  ],
  major_not_listed: [
    400,
    ({ major, college }: { major: string; college: string }) =>
      t('"{major}" is not a major of {college}.', { major, college }),
  ],
  no_sign_up_waiting: [400, () => t('No sign-up is waiting for this email. Please sign up again.')],
  no_email_waiting: [400, () => t('No new email is waiting to be verified.')],
  code_expired: [
    400,
    () => t('That code has expired or was tried too many times. Ask for a new one.'),
  ],
  code_wrong: [400, () => t('That code is not correct. Check the latest email and try again.')],
  code_mail_delayed: [
    503,
    () => t('Codes cannot be mailed right now. Log in another way, or try again later.'),
  ],
  newcomer_details_needed: [400, () => t('Tell us who you are to finish.')],
  detail_required: [400, ACCOUNT_MESSAGES.required],

  // Accounts
  subscription_link_broken: [
    400,
    () => t('This link is incomplete, or its account no longer exists.'),
  ],
  user_not_found: [404, () => t('User not found.')],
  last_admin: [
    400,
    () => t('The last admin cannot be deleted or demoted. Add another admin first.'),
  ],
  role_change_not_allowed: [403, () => t('Only an admin can change a role.')],
  phone_not_a_number: [400, ACCOUNT_MESSAGES.phoneNotANumber],
  phone_not_digits: [400, ACCOUNT_MESSAGES.phoneNotDigits],
  phone_too_short: [400, ACCOUNT_MESSAGES.phoneTooShort],
  phone_too_long: [400, ACCOUNT_MESSAGES.phoneTooLong],
  phone_wrong_length: [
    400,
    ({ country, callingCode, digits, usual }: WrongLength) =>
      t(
        'A mobile number in {country} has {usual} digits after {prefix}, and this one has {digits}.',
        {
          country:
            new Intl.DisplayNames(currentLanguage().locale, { type: 'region' }).of(country) ??
            country,
          usual,
          prefix: `+${callingCode}`,
          digits,
        },
      ),
  ],

  // Rate limits
  too_many_logins: [429, tooMany(() => t('Too many failed logins.'))],
  too_many_logins_from_network: [
    429,
    tooMany(() => t('Too many failed logins from your network.')),
  ],
  too_many_codes: [429, tooMany(() => t('Too many verification codes for this email address.'))],
  too_many_codes_from_network: [
    429,
    tooMany(() => t('Too many verification codes from your network.')),
  ],
  too_many_reset_links: [429, tooMany(() => t('Too many reset links for this email address.'))],
  too_many_reset_links_from_network: [
    429,
    tooMany(() => t('Too many reset links from your network.')),
  ],
  too_many_wrong_passwords: [429, tooMany(() => t('Too many wrong passwords.'))],
});
