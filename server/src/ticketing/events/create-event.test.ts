import { addEvent, eventForm } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

test('an admin creates an event, and a visitor reads it at the time that was typed', async () => {
  const created = await admin.post('/events', await eventForm({ price: '1.250' }));
  expect(created).toMatchObject({ status: 201, body: { message: 'Event created successfully!' } });

  const { id } = created.body.data;
  expect((await t.visitor.get(`/events/${id}`)).body.data).toEqual({
    _id: id,
    id,
    title: 'Sample workshop',
    slug: 'sample-workshop',
    audience: 'students',
    description: 'Bring a laptop.',
    price: 1.25,
    currency: 'KWD',
    date: '2027-03-01T15:00:00.000Z',
    endDate: '2027-03-01T18:00:00.000Z',
    location: 'Hall A',
    eventType: 'in-person',
    capacity: 10,
    availableTickets: 10,
    coverImage: expect.stringMatching(/^[\da-f]{32}\.png$/),
    registrationState: 'open',
    waiting: 0,
    questions: [],
    descriptionHtml: '<p dir="auto">Bring a laptop.</p>',
    visibility: 'public',
    ticketTypes: [{ id: 'general', name: '', price: 1.25, available: 10, state: 'open' }],
    guestsPerHolder: 0,
    sessions: [],
  });
  const stored = t.site.db.read.selectFrom('events').select('priceMinor').where('id', '=', id);
  expect(await stored.execute()).toEqual([{ priceMinor: 1250 }]);
});

test('numbers may be typed in Arabic digits, and the highest ones fit', async () => {
  expect(await addEvent(admin, { price: '١٫٢٥٠', capacity: '٣٠' })).toMatchObject({
    price: 1.25,
    capacity: 30,
  });
  const highest = { price: 1_000_000, capacity: 1_000_000 };
  expect(await addEvent(admin, highest)).toMatchObject(highest);
});

test('markup, quotes, line breaks and formulas stay the text that they are', async () => {
  const text = `=1+1 <b>"أحمد"</b>\n'; drop table events; --`;
  const fields = { title: text, description: text, location: text };
  expect(await addEvent(admin, fields)).toMatchObject(fields);
});

test.each([
  ['coverImage', 'cover.png', 'The cover must be a picture file'],
  ['title', '  ', 'Event title is required'],
  ['title', 'x'.repeat(201), 'Title must be 200 characters or less'],
  ['description', undefined, 'Description is required'],
  ['price', undefined, 'Price is required'],
  ['price', '', 'Price is required'],
  ['price', 'two', 'Price must be a number'],
  ['price', '-1', 'Price must be zero or more'],
  ['price', '1.2505', 'A price in KWD has at most 3 decimal places'],
  ['capacity', '', 'Capacity is required'],
  ['capacity', 'many', 'Capacity must be a number'],
  ['capacity', '0', 'Capacity must be a whole number from 1 to 1000000'],
  ['capacity', '2.5', 'Capacity must be a whole number from 1 to 1000000'],
  ['capacity', '99999999999', 'Capacity must be a whole number from 1 to 1000000'],
  ['date', '', 'Date is required'],
  ['date', '2027-02-30T18:00', 'Date must be a valid date'],
  ['endDate', '2027-03-01T17:00', 'The event must end after it starts'],
  ['registrationOpensAt', '2027-04-01T00:00', expect.stringContaining('must open before')],
  ['eventType', 'hybrid', 'Event type must be in-person or online'],
  ['meetingLink', 'javascript:alert(1)', expect.stringContaining('must be a web address')],
])('a bad %s (case %#) is refused beside its field', async (field, value, message) => {
  const { status, body } = await admin.post('/events', await eventForm({ [field]: value }));
  expect({ status, body }).toEqual({
    status: 400,
    body: { success: false, message, code: expect.any(String), errors: { [field]: message } },
  });
});

test('a NUL character in a form is refused', async () => {
  const { status } = await admin.post('/events', await eventForm({ title: 'a\0b' }));
  expect(status).toBe(400);
});
