import { newId } from '../../core/database/new-id';
import type { Actor } from '../../core/http/callers';
import { timeToRoom, tryUse } from '../../core/http/rate-limit';
import { record } from '../../core/journal/record';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { getEvent } from '../events/find-events';
import { eventInvitationMail } from './event-invitation-mail';
import { countListed, oneInvitation } from './limits';
import { skip, sortList, type SortedList } from './sort-list';

async function skipInvited(
  { people, skipped }: SortedList,
  isDue: (email: string) => Promise<boolean>,
): Promise<SortedList> {
  const sorted: SortedList = { people: [], skipped: [...skipped] };
  // Two lists that count addresses in the same order cannot deadlock.
  for (const person of people.toSorted((a, b) => (a.email < b.email ? -1 : 1))) {
    if (await isDue(person.email)) sorted.people.push(person);
    else sorted.skipped.push(skip(person.line, person.email, 'invited'));
  }
  for (const part of [sorted.people, sorted.skipped]) part.sort((a, b) => a.line - b.line);
  return sorted;
}

export async function previewInviting(
  site: Site,
  eventId: string,
  list: string,
): Promise<SortedList> {
  const db = site.db.read;
  const event = await getEvent(db, eventId);
  return skipInvited(
    await sortList(db, { event, now: site.now() }, list),
    async (email) => (await timeToRoom(db, site, oneInvitation(eventId, email))) === 0,
  );
}

/** Mails a link to the event. It makes no account and takes no seat. */
export function invitePeople(
  site: Site,
  by: Actor,
  eventId: string,
  list: string,
): Promise<SortedList> {
  return site.db.write(async (trx) => {
    const event = await getEvent(trx, eventId);
    const sorted = await skipInvited(
      await sortList(trx, { event, now: site.now() }, list),
      (email) => tryUse(trx, site, oneInvitation(eventId, email)),
    );
    const mails = sorted.people.map(({ email }) => ({
      to: email,
      payload: { eventId, senderId: by.id },
    }));
    await countListed(trx, site, by, mails.length);
    await queueMails(trx, site, eventInvitationMail, mails, { id: newId(), name: event.title });
    await record(trx, site, 'event.peopleInvited', {
      by,
      subject: { id: eventId, name: event.title },
      changes: [{ field: 'invitations', count: mails.length }],
    });
    return sorted;
  });
}
