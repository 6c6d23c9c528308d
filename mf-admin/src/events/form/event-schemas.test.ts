import { newEventSchema, savedEventSchema } from './event-schemas';

const check = (schema, field, value) => schema.validateAt(field, { [field]: value });

describe.each([
  ['Add Event', newEventSchema('KWD', 'Asia/Kuwait')],
  ['Edit Event', savedEventSchema('KWD', 'Asia/Kuwait')],
])('%s', (_form, schema) => {
  test.each([
    ['coverImage', 'The image is larger than 20 MB.', { size: 20 * 2 ** 20 + 1 }],
    ['title', 'Title must be 200 characters or less', 'x'.repeat(201)],
    ['description', 'Description must be 10000 characters or less', 'x'.repeat(10_001)],
    ['location', 'Location must be 300 characters or less', 'x'.repeat(301)],
    ['meetingLink', 'Meeting link must be a web address', 'javascript:void(0)'],
    ['price', 'Price must be a number', 'two'],
    ['price', 'The comma is unclear', '1,250'],
    ['price', 'Price must be zero or more', '-1'],
    ['price', 'Price must be 1000000 or less', '1000001'],
    ['price', 'A price in KWD has at most 3 decimal places', '1.2505'],
    ['date', 'Date must be a valid date', '20999-03-02T18:00'],
    ['capacity', 'Capacity must be a whole number from 1', '0'],
    ['capacity', 'Capacity must be a whole number from 1', '2.5'],
    ['capacity', 'Capacity must be a whole number from 1', '1000001'],
  ])('refuses a bad %s with "%s"', async (field, message, value) => {
    await expect(check(schema, field, value)).rejects.toThrow(message);
  });

  test.each([
    ['price', '0'],
    ['price', '2,50'],
    ['price', '١٫٢٥٠'],
    ['capacity', '٥٠'],
  ])('takes %s %s', async (field, value) => {
    await expect(check(schema, field, value)).resolves.toBe(value);
  });
});

test.each([
  ['Event type is required', undefined],
  ['Event type must be in-person or online', 'hybrid'],
])('a new event says "%s"', async (message, type) => {
  await expect(check(newEventSchema('KWD', 'Asia/Kuwait'), 'eventType', type)).rejects.toThrow(
    message,
  );
});
