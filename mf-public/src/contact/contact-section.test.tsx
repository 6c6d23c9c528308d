import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { fireEvent, screen } from '@testing-library/react';
import { ContactSection } from './contact-section';

const TYPED = { Email: 'sara@example.edu', Message: 'Can I give a talk?' };

async function send(fields: Record<string, string>, reply?: Replies[string]) {
  const { user, calls } = renderPage(<ContactSection />, {
    replies: reply && { 'POST /contact': reply },
  });
  const button = await screen.findByRole('button', { name: 'Send Message' });
  for (const [label, value] of Object.entries(fields))
    fireEvent.change(screen.getByLabelText(new RegExp(`^${label}`)), { target: { value } });
  await user.click(button);
  return calls;
}

test('a visitor sends a message, and the form empties', async () => {
  const calls = await send({ ...TYPED, Name: 'سارة' }, { success: true });
  expect(await screen.findByText('Message sent successfully!')).toBeInTheDocument();
  expect(calls[0]?.body).toEqual({
    name: 'سارة',
    email: TYPED.Email,
    phoneNumber: '',
    subject: '',
    message: TYPED.Message,
  });
  expect(screen.getByLabelText('Message')).toHaveValue('');
  expect(screen.getByRole('heading', { name: 'Get In Touch With Us' })).toBeVisible();
});

test.each([
  ['Email is required', { Email: '' }],
  ['Invalid email address', { Email: 'sara' }],
  ['Message is required', { Message: '  ' }],
  ['Name must be 100 characters or less', { Name: 'n'.repeat(101) }],
  ['Phone number must be 40 characters or less', { Phone: '5'.repeat(41) }],
  ['Subject must be 200 characters or less', { Subject: 's'.repeat(201) }],
  ['Message must be 5000 characters or less', { Message: 'm'.repeat(5001) }],
])('"%s" stops the message', async (problem, fields) => {
  const calls = await send({ ...TYPED, ...fields });
  expect(await screen.findByText(problem)).toBeVisible();
  expect(calls).toEqual([]);
});

test('a message that could not be sent is kept', async () => {
  await send(TYPED, new Error('Offline'));
  expect(await screen.findByText('Failed to send message. Please try again.')).toBeInTheDocument();
  expect(screen.getByLabelText('Message')).toHaveValue(TYPED.Message);
});

test('a refused message says why', async () => {
  await send(TYPED, failureReply(429, 'Too many messages.'));
  expect(await screen.findByText('Too many messages.')).toBeVisible();
});
