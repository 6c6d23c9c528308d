import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { TokensSection } from './tokens-section';

const TOKEN = {
  id: 'k1',
  module: 'quiz',
  label: 'CI',
  createdBy: 'Sara',
  createdAt: '2027-03-01T22:00:00.000Z',
};

function open(tokens, overrides = {}) {
  const replies = {
    'GET /platform/modules': { modules: [] },
    'GET /platform/tokens': () => ({ tokens }),
    'POST /platform/tokens': () => tokens.push(TOKEN) && { token: 'sample-secret', data: TOKEN },
    'DELETE /platform/tokens/k1': () => tokens.pop() && { message: 'Token revoked.' },
    ...overrides,
  };
  const page = renderPage(<TokensSection />, { role: 'admin', replies });
  const press = async (name) => page.user.click(await screen.findByRole('button', { name }));
  return { ...page, press };
}

test('an admin is warned, creates a token, and sees it only once', async () => {
  const { user, calls, store, press } = open([]);
  await press('New Token');
  expect(screen.getByRole('dialog')).toHaveTextContent('as much trust as an admin account');
  await press('Create Token');
  expect(await screen.findByText('Module name is required')).toBeVisible();

  await user.type(screen.getByLabelText('Module'), 'quiz ');
  await user.type(screen.getByLabelText('Label'), 'CI');
  await press('Create Token');
  const writeText = jest.spyOn(navigator.clipboard, 'writeText');
  await user.click(within(await screen.findByRole('group', { name: 'Token' })).getByText('Copy'));
  expect(writeText).toHaveBeenCalledWith('sample-secret');
  expect(screen.getByText(/FOYER_TOKEN=sample-secret/)).toHaveTextContent('module publish');
  expect(calls.find(({ body }) => body).body).toEqual({ module: 'quiz', label: 'CI' });

  await press('Done');
  expect(await screen.findByRole('row', { name: /^quiz CI Sara .* Never/ })).toBeVisible();
  await waitFor(() => expect(JSON.stringify(store.getState())).not.toContain('sample-secret'));
  expect(screen.queryByText(/sample-secret/)).toBeNull();
});

test('a name that the server refuses is explained beside its field', async () => {
  const refusal = failureReply(400, 'Use small letters.', { module: 'Use small letters.' });
  const { user, press } = open([], { 'POST /platform/tokens': refusal });
  await press('New Token');
  await user.type(screen.getByLabelText('Module'), 'Quiz');
  await press('Create Token');
  await waitFor(() =>
    expect(screen.getByLabelText('Module')).toHaveAccessibleDescription(/Use small letters/),
  );
});

test('revoking the last token leaves none', async () => {
  const { press } = open([TOKEN]);
  await press('Revoke quiz · CI');
  await press('Yes, Revoke');
  expect(await screen.findByText(/^No tokens yet/)).toBeVisible();
});

test('tokens that cannot be read say why', async () => {
  open([], { 'GET /platform/tokens': failureReply(429, 'Too busy') });
  expect(await screen.findByText('Error fetching tokens: Too busy')).toBeVisible();
});
