import { Temporal } from 'temporal-polyfill';
import { readClub } from '../../core/club/read-club';
import { DAY } from '../../core/durations';
import { Upload } from '../../core/http/multipart-upload';
import { COMMAND_LINE } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { createEvent } from '../../ticketing/events/create-event';
import type { EventRow } from '../../ticketing/events/tables';
import { setDuty } from '../../ticketing/staff/change-staff';
import { drawArtwork } from './artwork/draw-artwork';
import { SAMPLE_EVENTS } from './samples/events';
import { HOSTED_EVENTS } from './samples/hosted-events';
import type { SampleEvent } from './samples/sample-event';
import { type SampleAccounts, SIGN_INS } from './seed-accounts';
import { seedAudience } from './seed-audience';
import { siteAt } from './site-at';

const ANNOUNCED = 14 * DAY;

async function addEvent(
  site: Site,
  sample: SampleEvent,
  accounts: SampleAccounts,
): Promise<EventRow> {
  const { timeZone } = await readClub(site);
  const today = Temporal.Instant.fromEpochMilliseconds(site.now()).toZonedDateTimeISO(timeZone);
  const dateIn = (weeks: number): string =>
    `${today.toPlainDate().add({ days: sample.inDays }).add({ weeks }).toString()}T${sample.time}`;
  const sessions = sample.weeks?.map((name, week) => ({ name, date: dateIn(week) }));
  const cover = await drawArtwork(sample.cover, { width: 1280, height: 720 });
  const coverImage = Upload.of('coverImage', 'cover.jpg', cover);
  const form = { ...sample.form, date: dateIn(0), sessions, coverImage };

  const announced = siteAt(site, site.now() + Math.min(0, sample.inDays) * DAY - ANNOUNCED);
  if (!sample.isHosted) return createEvent(announced, COMMAND_LINE, form);
  const host = { ...SIGN_INS.host, id: accounts.host };
  const event = await createEvent(announced, host, form);
  await setDuty(announced, host, { eventId: event.id, duty: 'door', email: SIGN_INS.door.email });
  return event;
}

export async function seedEvents(site: Site, accounts: SampleAccounts): Promise<void> {
  const { students, user, member } = accounts;
  for (const [index, sample] of [...SAMPLE_EVENTS, ...HOSTED_EVENTS].entries()) {
    const crowd = [...students.slice(index * 5), ...students.slice(0, index * 5)];
    const people = [...(sample.heldBySignIns ? [user, member] : []), ...crowd];
    const event = await addEvent(site, sample, accounts);
    await seedAudience(site, { event, sample, people, accounts });
  }
}
