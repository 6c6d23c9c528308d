import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import MessagesPage from './messages-page';

function open(overrides = {}, changes = {}) {
  const message = {
    id: 'm1',
    name: 'Sara',
    email: 'sara?x@example.edu',
    phoneNumber: '+96551234567',
    subject: 'Q&A\nbcc=x',
    message: '<b>Hello</b>',
    createdAt: '2027-03-01T22:00:00.000Z',
    read: false,
    ...changes,
  };
  const data = [message];
  const replies = {
    'GET /contact/all/1': () => ({ data, total: data.length, unread: message.read ? 0 : 1 }),
    'PUT /contact/m1': ({ body }) => Object.assign(message, body),
    'DELETE /contact/m1': () => data.pop() && { message: 'Message deleted.' },
    ...overrides,
  };
  const { user } = renderPage(<MessagesPage />, { role: 'admin', replies });
  return async (...texts) => {
    for (const text of texts) await user.click(await screen.findByText(text));
  };
}

test('opening a message shows it as text and marks it read, which can be undone', async () => {
  const press = open();
  expect(await screen.findByText('From the contact form. 1 unread.')).toBeVisible();
  await press('March 2, 2027, 1:00 AM');

  expect(screen.getByText('<b>Hello</b>')).toBeVisible();
  expect(screen.getByText('Reply')).toHaveAttribute(
    'href',
    'mailto:sara%3Fx@example.edu?subject=Re%3A%20Q%26A%20bcc%3Dx',
  );
  await waitFor(() => expect(screen.queryByLabelText('Unread')).toBeNull());
  await press('Mark Unread');
  expect(await screen.findByLabelText('Unread')).toBeVisible();
});

test('a message with no name or subject is listed by its address and text', async () => {
  await open({}, { name: '', subject: '', read: true })('sara?x@example.edu');
  expect(screen.getByRole('button', { expanded: true })).toHaveTextContent('<b>Hello</b>');
  expect(screen.getByText('Reply').href).toContain('Your%20message%20to%20CTRL');
});

test('deleting the last message leaves an empty inbox', async () => {
  await open()('Sara', 'Delete', 'Yes, Delete');
  expect(await screen.findByText('Message deleted.')).toBeVisible();
  expect(await screen.findByText('No messages yet')).toBeVisible();
});

test('a message that cannot be marked is still shown', async () => {
  await open({ 'PUT /contact/m1': new TypeError() })('Sara');
  expect(await screen.findByText('Failed to mark the message.')).toBeVisible();
  expect(screen.getByText('<b>Hello</b>')).toBeVisible();
});

test('an inbox that cannot be read says why', async () => {
  open({ 'GET /contact/all/1': failureReply(429, 'Too busy') });
  expect(await screen.findByText('Error fetching messages: Too busy')).toBeVisible();
});
