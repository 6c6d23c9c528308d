import { MINUTE } from '../../core/durations';
import type { Site } from '../../core/site';
import { decide } from '../../ticketing/applications/decide';
import { scanTicket } from '../../ticketing/door/scan-ticket';
import { sessionsOf } from '../../ticketing/events/sessions';
import type { EventRow } from '../../ticketing/events/tables';
import { register, type Registration } from '../../ticketing/tickets/register';
import { joinLine } from '../../ticketing/waitlist/join-line';
import type { SampleEvent } from './samples/sample-event';
import { type SampleAccounts, SIGN_INS } from './seed-accounts';
import { siteAt } from './site-at';

interface Scene {
  event: EventRow;
  sample: SampleEvent;
  /** The ids of accounts, in the order in which they hear of the event. */
  people: string[];
  accounts: SampleAccounts;
}

/** Over the days since the event was announced. */
async function registerPeople(
  site: Site,
  { event, sample, people }: Scene,
): Promise<Registration[]> {
  const selling = Math.min(event.startsAt, site.now()) - event.createdAt;
  const registrations: Registration[] = [];
  for (const [index, userId] of people.slice(0, sample.registered).entries()) {
    const at = event.createdAt + Math.floor((index / sample.registered) ** 2 * selling);
    registrations.push(await register(siteAt(site, at), userId, event.id, sample.orderOf?.(index)));
  }
  return registrations;
}

async function decideApplications(
  site: Site,
  { event, sample, accounts }: Scene,
  registrations: Registration[],
): Promise<void> {
  const host = { ...SIGN_INS.host, id: accounts.host };
  const pending = registrations.flatMap((one) => ('applicationId' in one ? one.applicationId : []));
  for (const { count, ...decision } of sample.decisions ?? []) {
    await decide(site, host, event.id, { ...decision, ids: pending.splice(0, count) });
  }
}

/** Most people came to whatever is over, and a few less each week. */
async function admitPeople(
  site: Site,
  { event, sample, accounts }: Scene,
  registrations: Registration[],
): Promise<void> {
  const scanner = sample.isHosted ? accounts.door : accounts.scanner;
  const codes = registrations.flatMap((one) => ('code' in one ? one.code : []));
  const times = sample.weeks ? sessionsOf(event) : [event];
  for (const [week, { startsAt, endsAt }] of times.entries()) {
    if (endsAt > site.now()) return;
    await site.db.write(async (trx) => {
      for (const [index, qrId] of codes.entries()) {
        if ((index * 5 + week * 7) % 12 >= 10 - week) continue;
        const arrival = siteAt(site, startsAt + (((index * 7) % 40) - 25) * MINUTE);
        await scanTicket(trx, arrival, scanner, { qrId, eventId: event.id });
      }
    });
  }
}

export async function seedAudience(site: Site, scene: Scene): Promise<void> {
  const { event, sample, people } = scene;
  const registrations = await registerPeople(site, scene);
  await decideApplications(site, scene, registrations);
  await admitPeople(site, scene, registrations);
  for (const latecomer of people.slice(sample.registered).slice(0, sample.waiting ?? 0)) {
    await joinLine(site, latecomer, event.id);
  }
}
