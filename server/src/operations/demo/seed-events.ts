import type { Answers } from '@foyer-club/shared/rules';
import { Temporal } from 'temporal-polyfill';
import { readClub } from '../../core/club/read-club';
import { scanTicket } from '../../ticketing/door/scan-ticket';
import { DAY, MINUTE } from '../../core/durations';
import { createEvent } from '../../ticketing/events/create-event';
import { questionsOf } from '../../ticketing/events/questions';
import type { EventRow } from '../../ticketing/events/tables';
import { Upload } from '../../core/http/multipart-upload';
import { COMMAND_LINE } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { register } from '../../ticketing/tickets/register';
import { joinLine } from '../../ticketing/waitlist/join-line';
import { drawArtwork } from './artwork/draw-artwork';
import { SAMPLE_EVENTS, type SampleEvent } from './samples/events';
import type { SampleAccounts } from './seed-accounts';
import { siteAt } from './site-at';

const ANNOUNCED = 14 * DAY;

async function addEvent(site: Site, sample: SampleEvent): Promise<EventRow> {
  const { timeZone } = await readClub(site);
  const today = Temporal.Instant.fromEpochMilliseconds(site.now()).toZonedDateTimeISO(timeZone);
  const date = `${today.toPlainDate().add({ days: sample.inDays }).toString()}T${sample.time}`;
  const cover = await drawArtwork(sample.cover, { width: 1280, height: 720 });
  const announced = siteAt(site, site.now() + Math.min(0, sample.inDays) * DAY - ANNOUNCED);
  const coverImage = Upload.of('coverImage', 'cover.jpg', cover);
  return createEvent(announced, COMMAND_LINE, { ...sample.form, date, coverImage });
}

function sampleAnswers(event: EventRow, person: number): Answers {
  return Object.fromEntries(
    questionsOf(event).map(({ id, kind, choices = [] }) => {
      const text = choices[person % choices.length] ?? `SAMPLE-${1001 + person}`;
      return [id, kind === 'checkbox' ? person % 4 === 0 : text];
    }),
  );
}

/** Registers people over the days since the event was announced. To a past one, most of them came. */
async function fillSeats(
  site: Site,
  event: EventRow,
  holders: string[],
  scanner: string,
): Promise<void> {
  const selling = Math.min(event.startsAt, site.now()) - event.createdAt;
  for (const [index, holder] of holders.entries()) {
    const registeredAt = event.createdAt + Math.floor((index / holders.length) ** 2 * selling);
    const answers = sampleAnswers(event, index);
    const ticket = await register(siteAt(site, registeredAt), holder, event.id, { answers });
    if (!('code' in ticket) || event.endsAt > site.now() || index % 6 === 5) continue;
    const arrival = siteAt(site, event.startsAt + (((index * 7) % 40) - 25) * MINUTE);
    await site.db.write((trx) =>
      scanTicket(trx, arrival, scanner, { qrId: ticket.code, eventId: event.id }),
    );
  }
}

export async function seedEvents(site: Site, accounts: SampleAccounts): Promise<void> {
  const { students, user, member, scanner } = accounts;
  for (const [index, sample] of SAMPLE_EVENTS.entries()) {
    const crowd = [...students.slice(index * 6), ...students.slice(0, index * 6)];
    const holders = [...(sample.heldBySignIns ? [user, member] : []), ...crowd];
    const event = await addEvent(site, sample);
    await fillSeats(site, event, holders.slice(0, sample.sold), scanner);
    for (const latecomer of holders.slice(sample.sold).slice(0, sample.waiting ?? 0)) {
      await joinLine(site, latecomer, event.id);
    }
  }
}
