import { sampleAccount } from '@foyer-club/shared/internal/samples';
import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { fill } from '../../../test/fields';
import { UsersSection } from './users-section';

test('somebody with no password is invited again, at a corrected address', async () => {
  const sara = sampleAccount({
    id: 'u1',
    name: 'Sara',
    email: 's@exmaple.edu',
    hasPassword: false,
  });
  const { user } = renderPage(<UsersSection />, {
    role: 'admin',
    replies: {
      'GET /user/all/1': () => [sampleAccount({ hasPassword: false, signedUp: true }), sara],
      'GET /user/count': { count: 2 },
      'POST /user/u1/invitation': ({ body }) => ({
        message: 'Sent.',
        data: Object.assign(sara, body),
      }),
    },
  });
  await user.click(await screen.findByText('Invite Again'));
  await screen.findByRole('dialog');
  await fill({ Email: 's@example.edu' });
  await user.click(screen.getByText('Send Invitation'));
  expect(await screen.findByText('s@example.edu')).toBeVisible();
  expect(screen.queryByRole('dialog')).toBeNull();
});
