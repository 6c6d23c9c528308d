import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { FloatingMenu } from './floating-menu';

// Like Safari 16, jsdom has no popovers.
test('the menu opens, closes and logs out in a browser without popovers', async () => {
  const replies = { 'POST /auth/logOut': { success: true } };
  const { user } = renderPage(<FloatingMenu />, { role: 'user', replies });
  const toggle = screen.getByRole('button', { name: 'Menu' });

  for (const dismiss of [() => user.keyboard('{Escape}'), () => user.click(document.body)]) {
    await user.click(toggle);
    expect(screen.getByRole('list')).toBeVisible();
    await dismiss();
    expect(screen.queryByRole('list')).toBeNull();
  }

  await user.click(toggle);
  await user.click(screen.getByRole('button', { name: 'Log Out' }));
  await user.click(toggle);
  expect(await screen.findByRole('link', { name: 'Log In' })).toBeVisible();
});
