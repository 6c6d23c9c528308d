import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { expectBeside, fill } from '../../../test/fields';
import AddEventPage from './add-event-page';

const TALK = {
  'Cover Image': new File(['picture'], 'cover.png'),
  Title: 'ليلة البرمجة',
  Price: '1.250',
  'Date and Time': '2099-03-02T18:00',
  Description: 'Talks',
  Location: 'Main hall',
  Capacity: '50',
};

async function submit(values, reply: object = { data: sampleEvent() }) {
  const { user, calls } = renderPage(<AddEventPage />, {
    role: 'admin',
    url: '/admin/addEvent',
    replies: { 'POST /events': reply },
  });
  await fill(values);
  await user.click(screen.getByText('Create Event'));
  return calls;
}

test('an empty form names everything that is missing', async () => {
  const calls = await submit({});
  await expectBeside('Title', 'Event title is required');
  await expectBeside('Price', 'Price is required');
  await expectBeside('Date and Time', 'Date is required');
  await expectBeside('Description', 'Description is required');
  await expectBeside('Capacity', 'Capacity is required');
  expect(calls).toEqual([]);
});

test('words are not taken for numbers, nor for a link', async () => {
  await submit({ 'Event Type': 'online', Price: 'two', Capacity: 'many', 'Meeting Link': 'zoom' });
  await expectBeside('Price', 'Price must be a number');
  await expectBeside('Capacity', 'Capacity must be a number');
  await expectBeside('Meeting Link', 'Meeting link must be a web address');
});

test('an admin creates an in-person event, dated on the club’s clocks', async () => {
  const calls = await submit(TALK);

  expect(await screen.findByText('Event created successfully!')).toBeVisible();
  await waitFor(() => expect(location.pathname).toBe('/admin/allEvents'));
  expect(Object.fromEntries(calls[0].body)).toEqual({
    coverImage: expect.objectContaining({ name: 'cover.png' }),
    eventType: 'in-person',
    title: 'ليلة البرمجة',
    price: '1.250',
    date: '2099-03-02T18:00',
    description: 'Talks',
    location: 'Main hall',
    capacity: '50',
  });
});

test('an online event is sent with its link and no location', async () => {
  const link = 'https://meet.example.com/talk';
  const calls = await submit({ ...TALK, 'Event Type': 'online', 'Meeting Link': link });

  await screen.findByText('Event created successfully!');
  expect(Object.fromEntries(calls[0].body)).toMatchObject({
    eventType: 'online',
    meetingLink: link,
  });
  expect(calls[0].body.has('location')).toBe(false);
});

test('switching the type clears the other type’s field', async () => {
  renderPage(<AddEventPage />, { role: 'admin' });
  await fill({
    Location: 'Main hall',
    'Event Type': 'online',
    'Meeting Link': 'https://a.example',
  });
  await fill({ 'Event Type': 'in-person' });
  expect(screen.getByLabelText('Location')).toHaveValue('');
  await fill({ 'Event Type': 'online' });
  expect(screen.getByLabelText('Meeting Link')).toHaveValue('');
});

test('the date names its zone, and points out a time that has passed', async () => {
  renderPage(<AddEventPage />, { role: 'admin', club: { timeZone: 'America/New_York' } });
  await fill({ 'Date and Time': '2099-03-02T18:00' });
  expect(screen.getByText('In the club’s time zone, America/New York.')).toBeVisible();
  await fill({ 'Date and Time': '2001-03-02T18:00' });
  expect(screen.getByText(/This time has passed/)).toBeVisible();
});

test('the server’s reason stands beside its field, and nothing typed is lost', async () => {
  await submit(TALK, failureReply(400, 'The clocks skip it', { date: 'The clocks skip it' }));
  await expectBeside('Date and Time', 'The clocks skip it');
  expect(screen.getByLabelText('Title')).toHaveValue('ليلة البرمجة');
  expect(screen.getByText('cover.png')).toBeVisible();
});

test.each([
  ['Failed to create event', new TypeError('Failed to fetch')],
  ['Too busy', failureReply(429, 'Too busy')],
])('a failure says "%s"', async (message, reply) => {
  await submit(TALK, reply);
  expect(await screen.findByText(message)).toBeVisible();
  expect(location.pathname).toBe('/admin/addEvent');
});

test('the folded fields are sent, and a refusal of one unfolds them', async () => {
  const calls = await submit(
    { ...TALK, 'Who Can Register': 'anyone', 'Short Address': 'gala' },
    failureReply(409, 'Taken', { slug: 'Taken' }),
  );
  await waitFor(() => expect(screen.getByLabelText('Short Address')).toBeVisible());
  await expectBeside('Short Address', 'Taken');
  expect(Object.fromEntries(calls[0].body)).toMatchObject({ audience: 'anyone', slug: 'gala' });
});
