import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { formOf } from '../../support/api';
import type { Site } from '../../support/site';
import { logIn, registration, samplePost, type Sender } from './requests';

const PEOPLE = 8;
const EVENTS = 40;
/** One writer each. A link is saved at once, while content is still being rendered at most kills. */
const POST_KINDS = [{ blogType: 'link', link: 'https://example.edu/' }, { blogType: 'content' }];
const RETRY_MS = 25;

/** People who register and are scanned, and writers who post. Each sends again what gets no reply. */
export async function startBusyClub(site: Site) {
  const admin = await logIn(site, site.admin);
  const people = await Promise.all(
    Array.from({ length: PEOPLE }, async () => {
      const account = await site.addAccount('user');
      return { ...account, send: await logIn(site, account) };
    }),
  );
  // Copying a cover is quicker than uploading one.
  const { id: coverFrom, description, date, location } = await site.addEvent();
  const places = [];
  for (let number = 1; number <= EVENTS; number++) {
    // One seat short, so that each sells out.
    const fields = { title: `Sample event ${number}.`, capacity: PEOPLE - 1, price: 0 };
    const form = formOf({ ...fields, coverFrom, description, date, location });
    const event = (await site.call(site.admin, 'POST /events', form)).data;
    places.push(...people.map((person) => ({ person, event })));
  }

  const acknowledged = { tickets: [], scans: [], posts: [] };
  const counts = { inFlight: 0, storedButUnanswered: 0 };
  const progress = new EventEmitter();
  let isEnding = false;

  async function persist(send: Sender, line: string, body?: object) {
    for (;;) {
      counts.inFlight++;
      const reply = await send(line, body).catch(() => undefined);
      counts.inFlight--;
      if (reply) return reply;
      await sleep(RETRY_MS);
    }
  }

  async function register({ person, event }): Promise<string | undefined> {
    const reply = await persist(person.send, 'POST /tickets/createTicket', registration(event));
    if (reply.status === 201) return reply.body.data.id;

    // Sold out, or else an earlier try got through.
    expect(reply.status, reply.body.message).toBe(400);
    const lookUp = `GET /tickets/checkTicketStatus/${person.id}/${event.id}`;
    const { ticketId } = (await persist(person.send, lookUp)).body;
    if (ticketId) counts.storedButUnanswered++;
    return ticketId;
  }

  async function attend() {
    while (!isEnding && places.length > 0) {
      const { person, event } = places.shift();
      const ticketId = await register({ person, event });
      if (!ticketId) continue;
      acknowledged.tickets.push({ id: ticketId, email: person.email, title: event.title });
      progress.emit('ticket');

      const scan = { ticketId, eventId: event.id, scanId: randomUUID() };
      expect((await persist(admin, 'POST /tickets/scan', scan)).body.verdict).toBe('admitted');
      acknowledged.scans.push({ scanId: scan.scanId, ticketId });
    }
  }

  async function write(kind: object) {
    while (!isEnding) {
      const draftId = randomUUID();
      const post = { ...samplePost(draftId), ...kind, draftId };
      const { status, body } = await persist(admin, 'POST /blogs/create', post);
      expect(status, body.message).toBe(201);
      acknowledged.posts.push({ id: body.data.id, title: draftId });
    }
  }

  const working = Promise.all([...people.map(attend), ...POST_KINDS.map(write)]);

  return {
    acknowledged,
    counts,
    async waitForTickets(count: number) {
      const goal = acknowledged.tickets.length + count;
      while (acknowledged.tickets.length < goal)
        await Promise.race([EventEmitter.once(progress, 'ticket'), working]);
    },
    /** Resolves once everything begun has its answer. */
    async finish() {
      isEnding = true;
      await working;
    },
  };
}
