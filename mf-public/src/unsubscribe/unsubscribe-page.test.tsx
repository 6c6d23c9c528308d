import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import UnsubscribePage from './unsubscribe-page';

const open = (replies) =>
  renderPage(<UnsubscribePage />, { url: '/unsubscribe?token=t1', replies });

test('only the button unsubscribes, and it subscribes again', async () => {
  const state = { subscribed: true };
  const { user } = open({
    'GET /mail/subscription': () => state,
    'PUT /mail/subscription': ({ body }) => Object.assign(state, body),
  });
  const button = await screen.findByRole('button', { name: 'Unsubscribe' });
  expect(state).toEqual({ subscribed: true });

  await user.click(button);
  expect(await screen.findByText('You are unsubscribed')).toBeVisible();
  expect(state).toEqual({ subscribed: false, token: 't1' });

  await user.click(screen.getByText('Subscribe Again'));
  await screen.findByRole('button', { name: 'Unsubscribe' });
  expect(state.subscribed).toBe(true);
});

test('a broken link says so, and offers no button', async () => {
  open({ 'GET /mail/subscription': failureReply(400, 'This link is incomplete.') });
  expect(await screen.findByText('This link is incomplete.')).toBeVisible();
  expect(screen.queryByRole('button', { name: /Unsubscribe|Try again/ })).toBeNull();
});
