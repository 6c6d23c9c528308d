import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import MailPage from './mail-page';

function openMail(overrides = {}) {
  const mail = { kind: 'ticket', attempts: 1, createdAt: '2027-03-01T22:00:00.000Z' };
  const data = [
    { ...mail, id: 'm1', recipient: 'gone@example.edu', cause: '550 <b>No</b>', retrying: false },
    { ...mail, id: 'm2', recipient: 'full@example.edu', cause: '452 Full', retrying: true },
  ];
  const replies = {
    'GET /mail/queue': { waiting: [], pause: null, dailyLimit: null, goesToFiles: false },
    'GET /mail/failed/all/1': () => ({ data, total: data.length }),
    'POST /mail/failed/m1/resend': () => data.shift() && { message: 'Sending.' },
    'POST /mail/failed/resend': () => data.splice(0) && { message: 'Sending all.' },
    'DELETE /mail/failed/m2': () => data.pop() && { message: 'Mail discarded.' },
    ...overrides,
  };
  return renderPage(<MailPage />, { role: 'admin', replies }).user;
}

test('an admin reads why mails failed, and sends one and then the rest again', async () => {
  const user = openMail();
  expect((await screen.findByText('550 <b>No</b>')).closest('li')).toHaveTextContent('Failed');
  expect(screen.getByText('452 Full').closest('li')).toHaveTextContent('Retrying');
  await user.click(screen.getByLabelText('Send Again to gone@example.edu'));
  await user.click(await screen.findByText('Send All Again (1)'));
  expect(await screen.findByText('No failed mails')).toBeVisible();
});

test('an admin discards a mail after confirming', async () => {
  const user = openMail();
  await user.click(await screen.findByLabelText('Discard the mail to full@example.edu'));
  await user.click(screen.getByText('Yes, Discard'));
  expect(await screen.findByText('Send All Again (1)')).toBeVisible();
});

test('an admin sees what the daily limit holds back, and stops a mailing but no ticket', async () => {
  const queuedAt = '2027-03-01T12:00:00Z';
  const waiting = [
    { kind: 'ticket', mailingId: null, count: 1, queuedAt },
    { kind: 'invitation', mailingId: 'i1', count: 1650, queuedAt, heldUntil: '2027-03-02T12:00Z' },
  ];
  const user = openMail({
    'GET /mail/queue': () => ({ waiting, dailyLimit: { most: 500, sent: 350 } }),
    'DELETE /mail/mailings/i1': () => waiting.pop() && { message: 'Stopped.' },
  });
  expect(await screen.findByText(/holds back 1,650 mails.*March 2, 2027/)).toBeVisible();
  expect(screen.getByText(/sent 350 mails .* at most 500/)).toBeVisible();

  await user.click(screen.getByText('Stop'));
  expect(screen.getByText(/1,650 mails will never be sent/)).toBeVisible();
  await user.click(screen.getByText('Yes, Stop'));
  await waitFor(() => expect(screen.queryByText('Stop')).toBeNull());
});

test('a test mail can be sent again after one that went', async () => {
  const outcomes = [
    { outcome: 'sent', message: 'Check that inbox.' },
    { outcome: 'failed', message: '535 Wrong password' },
  ];
  const user = openMail({ 'POST /club/testMail': () => outcomes.shift() });
  await user.click(screen.getByText('Send Test Mail'));
  expect(await screen.findByText('Check that inbox.')).toBeVisible();
  await user.click(screen.getByText('Send Test Mail'));
  expect(await screen.findByText('535 Wrong password')).toBeVisible();
});

test('a list that cannot be read says why', async () => {
  openMail({ 'GET /mail/failed/all/1': failureReply(500, 'The database is away.') });
  expect(await screen.findByText(/The database is away/)).toBeVisible();
});
