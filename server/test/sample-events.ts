import sharp from 'sharp';
import { multipart, type Account, type TestSite } from './test-site';

export const samplePicture = (width = 16, height = 9) =>
  sharp({ create: { width, height, channels: 3, background: '#4f35e8' } });

export const sampleCover = async () =>
  new File([await samplePicture().png().toBuffer()], 'cover.png');

type Fields = Parameters<typeof multipart>[0];

/** The Add Event form, filled in for a free event a month after the test clock's start. */
export async function eventForm(fields: Fields = {}) {
  return multipart({
    title: 'Sample workshop',
    description: 'Bring a laptop.',
    date: '2027-03-01T18:00',
    price: 0,
    capacity: 10,
    location: 'Hall A',
    coverImage: 'coverImage' in fields ? undefined : await sampleCover(),
    ...fields,
  });
}

/** It has no cover unless given one, since a picture costs many times what the rest does. */
export async function addEvent(admin: Account, fields: Fields = {}) {
  const form = await eventForm({ coverImage: undefined, ...fields });
  const { status, body } = await admin.post('/events', form);
  if (status !== 201) throw new Error(`The sample event was refused: ${body.message}`);
  return body.data;
}

export const register = (account: Account, { id }: { id: string }) =>
  account.post('/tickets/createTicket', { ticketData: { eventData: { eventId: id } } });

/** Registers, and gives the ticket with the code that its QR image holds. */
export async function getTicket({ site }: TestSite, account: Account, event: { id: string }) {
  const { status, body } = await register(account, event);
  if (status !== 201) throw new Error(`The sample registration was refused: ${body.message}`);
  const { code } = await site.db.read
    .selectFrom('tickets')
    .select('code')
    .where('id', '=', body.data.id)
    .executeTakeFirstOrThrow();
  return { ...body.data, code };
}

export const seatsLeft = async ({ visitor }: TestSite, { id }: { id: string }) =>
  (await visitor.get(`/events/${id}`)).body.data.availableTickets;
