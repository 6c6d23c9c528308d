import { register } from '@foyer-club/server/testing';
import type { Site } from '../../e2e/support/site';
import { addSignedInStudents } from '../registration/add-students';
import { withData } from '../support/open-data';

export interface Guest {
  name: string;
  code: string;
  /** The ticket's picture, as the server draws it. */
  qrImage: Buffer;
}

/** Registers `tickets` students for an event, and gives `arriving` of them, from all over its list. */
export async function addGuests(
  site: Site,
  eventId: string,
  { tickets, arriving }: { tickets: number; arriving: number },
): Promise<Guest[]> {
  const issued = await withData(site, async (data) => {
    await addSignedInStudents(data, tickets);
    const students = await data.db.read
      .selectFrom('users')
      .select('id')
      .where('role', '=', 'user')
      .execute();
    const all = await Promise.all(students.map(({ id }) => register(data, id, eventId)));
    // Their mail went out long before the doors opened.
    await data.db.write((trx) => trx.deleteFrom('outbox').execute());
    return all;
  });

  const step = Math.floor(tickets / arriving);
  return Promise.all(
    issued
      .filter((_ticket, index) => index % step === 0)
      .map(async ({ holderName, code, qrCode }) => {
        const response = await fetch(`${site.url}/uploads/qrcodes/${qrCode}`);
        return { name: holderName, code, qrImage: Buffer.from(await response.arrayBuffer()) };
      }),
  );
}
