import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { fireEvent, screen } from '@testing-library/react';
import AuditLogPage from './audit-page';

const pageOf = (record) => ({
  total: 30,
  data: [
    {
      id: record,
      at: '2027-03-01T22:00:00Z',
      actor: '<b>Noor</b>',
      action: 'Change an account',
      record,
      changes: ['name', 'role: user → admin'],
    },
  ],
});

const open = (replies) => renderPage(<AuditLogPage />, { role: 'admin', replies });

test('an admin reads entries by the club’s clock, turns the page and searches from page 1', async () => {
  const { user } = open({
    'GET /audit/all/1': pageOf('Sara'),
    'GET /audit/all/2': pageOf('Omar'),
    'GET /audit/all/1?q=nobody': { total: 0, data: [] },
  });
  expect((await screen.findByText('Sara')).closest('tr')).toHaveTextContent(
    /2\D+2027, 1:00\sAM<b>Noor<\/b>Change an accountSaraname, role: user → admin/,
  );
  await user.click(screen.getByRole('button', { name: /next/i }));
  expect(await screen.findByText('Omar')).toBeVisible();
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: ' nobody ' } });
  expect(await screen.findByText('No changes found.')).toBeVisible();
});

test('a log that cannot be read says why', async () => {
  open({ 'GET /audit/all/1': failureReply(429, 'Too busy') });
  expect(await screen.findByText('Error fetching the audit log: Too busy')).toBeVisible();
});
