import { LIMITS } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import { newId } from '../../core/database/new-id';
import { HOUR } from '../../core/durations';
import { countUse, type RateLimit } from '../../core/http/rate-limit';
import { mailAdmins } from '../../accounts/users/mail-admins';
import type { Site } from '../../core/site';
import { toInternational } from '../../accounts/users/normalise-phone';
import { findWrongLength } from '../../accounts/users/phone-length';
import { reason } from '../refusals';
import { contactMail } from './contact-mail';
import type { ContactForm } from './contact-schemas';

// A whole campus shares one address, so the tight limit is on one sender within it.
const contactLimits = (email: string, network: string): RateLimit[] => [
  {
    key: ['messages', email, network],
    most: 10,
    window: HOUR,
    usedUp: (wait) => reason('too_many_messages', wait),
  },
  {
    key: ['messages', network],
    most: 500,
    window: HOUR,
    usedUp: (wait) => reason('too_many_messages_from_network', wait),
  },
];

/** A phone number in its usual form. Anything else, such as one with an extension, stays as typed. */
function readPhone(typed: string, callingCode: string): string {
  const phone = toInternational(typed, callingCode);
  const digits = (phone?.length ?? 0) - 1;
  return phone &&
    digits >= LIMITS.phoneMinDigits &&
    digits <= LIMITS.phoneMaxDigits &&
    !findWrongLength(phone)
    ? phone
    : typed;
}

/** Stores a visitor's message and mails it to every admin. Gives its id. */
export async function receiveMessage(
  site: Site,
  form: ContactForm,
  network: string,
): Promise<string> {
  const id = newId();
  const phoneNumber = readPhone(form.phoneNumber, (await readClub(site)).callingCode);
  await site.db.write(async (trx) => {
    await countUse(trx, site, contactLimits(form.email, network));
    await trx
      .insertInto('contactMessages')
      .values({ ...form, id, phoneNumber, read: 0, createdAt: site.now() })
      .execute();
    await mailAdmins(trx, site, contactMail, { id });
  });
  return id;
}
