import { startSite, type Site } from '../../e2e/support/site';
import { withData } from '../support/open-data';
import { runWrk, type Load } from '../support/wrk';
import { addSignedInStudents } from './add-students';

export const SECONDS = 3;
export const CLIENTS = 50;
/** More than can register in one round, since nobody may register twice. */
const STUDENTS = 40_000;

export async function startSellingSite(settings: Record<string, string>) {
  const site = await startSite(settings);
  const tokens = await withData(site, (data) => addSignedInStudents(data, STUDENTS));
  return { site, tokens };
}

/** A new event's first seconds. The server is then frozen, so that its mail slows no other contender. */
export async function sell({ site, tokens }: { site: Site; tokens: string[] }): Promise<Load> {
  site.server().signal('SIGCONT');
  const { id: eventId } = await site.addEvent({ capacity: STUDENTS });
  const requests = tokens.map((token) => ({
    method: 'POST',
    path: '/api/tickets/createTicket',
    headers: { authorization: `Bearer ${token}` },
    body: { ticketData: { eventData: { eventId } } },
  }));
  const load = await runWrk(site.url, requests, { clients: CLIENTS, seconds: SECONDS });

  const { data: event } = await site.call(undefined, `GET /events/${eventId}`);
  const issued = STUDENTS - event.availableTickets;
  // Each client may have one more request under way when the round ends.
  if (issued < load.requests || issued > load.requests + CLIENTS) {
    throw new Error(`${load.requests} registrations were answered, and ${issued} seats taken.`);
  }
  site.server().signal('SIGSTOP');
  return load;
}
