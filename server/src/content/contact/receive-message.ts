import { LIMITS } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import { DAY, HOUR, MINUTE } from '../../core/durations';
import { countUse, tryUse } from '../../core/http/rate-limit';
import { mailAdmins } from '../../accounts/users/mail-admins';
import type { Site } from '../../core/site';
import { toInternational } from '../../accounts/users/normalise-phone';
import { findWrongLength } from '../../accounts/users/phone-length';
import { reason } from '../refusals';
import { contactMail } from './contact-mail';
import type { ContactForm } from './contact-schemas';

// A whole campus shares one address, so the tight limit is on one sender within it. A flood from
// there slows the others down, and keeps nobody out for more than a minute after it.
async function limitSender(
  trx: Transaction,
  site: Site,
  email: string,
  network: string,
): Promise<void> {
  await countUse(trx, site, [
    {
      key: ['messages', email, network],
      most: 10,
      window: HOUR,
      usedUp: (wait) => reason('too_many_messages', wait),
    },
  ]);
  if (await tryUse(trx, site, { key: ['messages', network], most: 500, window: HOUR })) return;
  await countUse(trx, site, [
    {
      key: ['messages in a flood', network],
      most: 20,
      window: MINUTE,
      usedUp: (wait) => reason('too_many_messages_from_network', wait),
    },
  ]);
}

const hasRoomToMail = async (trx: Transaction, site: Site): Promise<boolean> =>
  (await tryUse(trx, site, { key: ['messages mailed', 'hour'], most: 5, window: HOUR })) &&
  tryUse(trx, site, { key: ['messages mailed', 'day'], most: 20, window: DAY });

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

/** Stores a visitor's message and mails it to every admin, or leaves it for their digest. Gives its id. */
export async function receiveMessage(
  site: Site,
  form: ContactForm,
  network: string,
): Promise<string> {
  const id = newId();
  const phoneNumber = readPhone(form.phoneNumber, (await readClub(site)).callingCode);
  await site.db.write(async (trx) => {
    await limitSender(trx, site, form.email, network);
    const isMailed = await hasRoomToMail(trx, site);
    await trx
      .insertInto('contactMessages')
      .values({
        ...form,
        id,
        phoneNumber,
        read: 0,
        awaitsDigest: isMailed ? 0 : 1,
        createdAt: site.now(),
      })
      .execute();
    if (isMailed) await mailAdmins(trx, site, contactMail, { id });
  });
  return id;
}
