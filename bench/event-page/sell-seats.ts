import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../e2e/support/server-process';
import type { Site } from '../../e2e/support/site';
import { freePort } from '../../scripts/free-port.js';
import { addSignedInStudents } from '../registration/add-students';
import { withData } from '../support/open-data';
import { runWrk } from '../support/wrk';
import { pageRequest, readSeats } from './page-request';

const STUDENTS = 10_000;

export const LOAD = { clients: 50, seconds: 2 };

export interface Sale {
  site: Site;
  eventId: string;
  /** Registers the next student, and gives the seats that are then left at most. */
  register(origin?: string): Promise<number>;
}

/** An event with a seat for every student. */
export async function openSale(site: Site): Promise<Sale> {
  const tokens = await withData(site, (data) => addSignedInStudents(data, STUDENTS));
  const { id: eventId } = await site.addEvent({ capacity: STUDENTS });
  let sold = 0;

  async function register(origin = site.url): Promise<number> {
    const reply = await fetch(`${origin}/api/tickets/createTicket`, {
      method: 'POST',
      headers: { authorization: `Bearer ${tokens.pop()}`, 'content-type': 'application/json' },
      body: JSON.stringify({ ticketData: { eventData: { eventId } } }),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`A registration gave ${reply.status}: ${text}`);
    return STUDENTS - ++sold;
  }
  return { site, eventId, register };
}

/** The page's requests a second, while registrations go out on time however slowly they are answered. */
export async function rateWhileSelling(sale: Sale, perSecond: number): Promise<number> {
  const [load] = await Promise.all([
    runWrk(sale.site.url, [pageRequest(sale.eventId)], LOAD),
    ...Array.from({ length: Math.ceil(perSecond * LOAD.seconds) }, (_, at) =>
      sleep((at * 1000) / perSecond).then(() => sale.register()),
    ),
  ]);
  return load.perSecond;
}

/**
 * While a crowd reads the page, registers through the site and through a second process in turn.
 * Throws unless each next page has one seat fewer, and gives the number of registrations.
 */
export async function checkFreshness({ site, eventId, register }: Sale): Promise<number> {
  const PORT = String(await freePort());
  const second = await startServer({ ...site.env, PORT });
  const origins = [site.url, `http://localhost:${PORT}`];
  let [checks, isLoaded] = [0, true];
  const reading = runWrk(site.url, [pageRequest(eventId)], LOAD).finally(() => (isLoaded = false));

  async function sell(): Promise<void> {
    while (isLoaded) {
      const left = await register(origins[++checks % 2]);
      const shown = await readSeats(site.url, eventId);
      if (shown !== left) throw new Error(`The page showed ${shown} seats when ${left} were left.`);
    }
  }

  await Promise.all([reading, sell()]).finally(() => second.stop());
  return checks;
}
