import { formatDateTime, t } from '@foyer-club/shared/rules';
import { writeInvite } from '../calendar/write-invite';
import { readClub } from '../../core/club/read-club';
import { getEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import { sessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import type { MailKind, Mail } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { findTicket } from '../tickets/find-tickets';
import { withTicketLink } from '../tickets/ticket-mail-parts';
import { describeSessionChanges, type SessionChange } from './session-changes';

type TimeAndPlace = Pick<EventRow, 'startsAt' | 'endsAt' | 'eventType' | 'location'>;

export interface Change {
  newTime: boolean;
  newPlace: boolean;
  was: TimeAndPlace;
  sessions?: SessionChange[];
  /** The event had only its own time before. */
  wasSingle?: boolean;
}

function announce(
  { newTime, newPlace, sessions }: Change,
  title: string,
): Pick<Mail, 'subject' | 'heading'> {
  if (sessions && !newPlace) {
    return {
      subject: t('New schedule: {title}', { title }),
      heading: t('This event has a new schedule'),
    };
  }
  if (newTime && newPlace) {
    return {
      subject: t('New time and place: {title}', { title }),
      heading: t('This event has a new time and place'),
    };
  }
  return newTime
    ? { subject: t('New time: {title}', { title }), heading: t('This event has a new time') }
    : { subject: t('New place: {title}', { title }), heading: t('This event has a new place') };
}

/** Undefined for an online event. */
const venueOf = ({ eventType, location }: TimeAndPlace): string | undefined =>
  eventType === 'online' ? undefined : location || t('a venue to be announced');

function describeMove(was: string | undefined, now: string | undefined): string | undefined {
  if (was === now) return undefined;
  if (was && now) return t('It now takes place at {now}, instead of at {was}.', { now, was });
  if (was) return t('It now takes place online, instead of at {was}.', { was });
  return now && t('It now takes place at {now}, instead of online.', { now });
}

function describeOwnTime(was: TimeAndPlace, now: TimeAndPlace, timeZone: string): string[] {
  const at = (instant: number): string => formatDateTime(instant, timeZone);
  const sentences = [];
  if (was.startsAt !== now.startsAt) {
    sentences.push(
      t('It now starts on {now}, instead of {was}.', {
        now: at(now.startsAt),
        was: at(was.startsAt),
      }),
    );
  }
  if (was.endsAt - was.startsAt !== now.endsAt - now.startsAt) {
    sentences.push(t('It ends on {date}.', { date: at(now.endsAt) }));
  }
  return sentences;
}

function describeChange(
  { was, newPlace, sessions = [] }: Change,
  now: EventRow,
  timeZone: string,
): string[] {
  const sentences = describeSessionChanges(now, sessions, timeZone);
  if (sessionsOf(now).length === 0) sentences.push(...describeOwnTime(was, now, timeZone));
  const move = describeMove(venueOf(was), venueOf(now));
  if (move) {
    sentences.push(move);
  } else if (newPlace && now.eventType === 'online') {
    sentences.push(t('Its meeting link has changed.'));
  }
  return sentences;
}

/** What holders and the waitlist are both told, after their own `opening` paragraphs. */
export async function tellOfChange(
  site: Site,
  event: EventRow,
  change: Change,
  opening: string[],
): Promise<Mail> {
  const { timeZone } = await readClub(site);
  return {
    ...announce(change, event.title),
    paragraphs: [...opening, ...describeChange(change, event, timeZone)],
    details: eventDetails(event, timeZone),
  };
}

export const eventChangedMail: MailKind<Change & { ticketId: string }> = {
  name: 'event-changed',

  async compose(site, change, to) {
    const ticket = await findTicket(site.db.read, 'id', change.ticketId);
    if (!ticket) return undefined;
    const event = await getEvent(site.db.read, ticket.eventId);
    const news = await tellOfChange(site, event, change, [
      t('Hello {name},', { name: ticket.holderName }),
      t('An event that you registered for has changed.'),
    ]);

    return {
      ...news,
      ...withTicketLink(site, ticket, news.details),
      footnote: t(
        'Your ticket is still valid. If you can no longer come, please cancel it in My Tickets, so that somebody else can have your seat.',
      ),
      invite: await writeInvite(site, event, to, 'REQUEST', {
        only: change.newPlace ? undefined : change.sessions?.map(({ id }) => id),
        wasSingle: change.wasSingle,
      }),
    };
  },
};
