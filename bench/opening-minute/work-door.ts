import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { register } from '@foyer-club/server/testing';
import type { Site } from '../../e2e/support/site';
import { withData } from '../support/open-data';
import { encode } from '../support/wrk';
import type { Student } from './add-students';
import { Connection, jsonOf } from './connection';

export const SCANS_A_SECOND = 5;

/** Another event's door. It gives a way to admit its guests for a while, and each scan's time. */
export async function openDoor(site: Site, guests: Student[]) {
  const { id: eventId } = await site.addEvent({ capacity: guests.length });
  const tickets = await withData(site, async (data) => {
    const issued = await Promise.all(guests.map(({ userId }) => register(data, userId, eventId)));
    // Their mail went out long before the doors opened.
    await data.db.write((trx) => trx.deleteFrom('outbox').execute());
    return issued;
  });
  const { accessToken } = await site.call(undefined, 'POST /auth/logIn', site.admin);

  return async function scanFor(seconds: number): Promise<number[]> {
    const connection = new Connection(Number(site.env.PORT));
    const times: number[] = [];
    for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
      await sleep(1000 / SCANS_A_SECOND);
      const request = encode(new URL(site.url).host, {
        method: 'POST',
        path: '/api/tickets/scan',
        headers: { authorization: `Bearer ${accessToken}` },
        body: { qrId: tickets.pop()!.code, eventId, scanId: randomUUID() },
      });
      const start = performance.now();
      const reply = await connection.send(request, true);
      times.push(performance.now() - start);
      const answer = jsonOf(reply);
      if (answer.verdict !== 'admitted') throw new Error(`A scan got ${JSON.stringify(answer)}`);
    }
    connection.close();
    return times;
  };
}
