import { signAccessToken } from '@foyer-club/server/testing';
import { withData } from '../support/open-data';
import type { Call } from './call';
import { createClient, type Send } from './client';
import { EVENT_ON_SALE, idOf, range } from './sample-shape';
import type { Pair, SampleSite } from './sample-site';

const ROUTE = '/api/tickets/createTicket';

/** The newest accounts, which hold no ticket to the event. */
async function signInStudents({ site, shape }: SampleSite, count: number): Promise<Send[]> {
  const tokens = await withData(site, async (data) =>
    range(count, (n) => signAccessToken(data, idOf(shape.users - 1 - n))),
  );
  return tokens.map((token) => createClient(site.env.PORT, token));
}

/** A call that registers another student each time, up to `count` on each site. */
export async function prepareRegistration({ small, large }: Pair, count: number): Promise<Call> {
  const students = new Map([
    [small, await signInStudents(small, count)],
    [large, await signInStudents(large, count)],
  ]);
  const body = { ticketData: { eventData: { eventId: EVENT_ON_SALE } } };
  return {
    name: 'Registration',
    route: ROUTE,
    make: (site) => students.get(site)!.pop()!(ROUTE, body),
    expect: /"qrCode"/,
  };
}
