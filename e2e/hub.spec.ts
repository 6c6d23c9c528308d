import { expect, signIn, sharedTest as test } from './support/test';

test('a new host gets their event with no log-in, and no other', async ({ page, site }) => {
  const [event, other] = [await site.addEvent({ title: 'Hack night' }), await site.addEvent()];
  const host = await site.addAccount('user');
  await signIn(page, host);
  await page.goto('/myTickets');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await site.call(site.admin, `PUT /events/${event.id}/staff/${host.id}`, { role: 'host' });
  // As a link does, so that the session is still the one from before.
  await page.evaluate(() => {
    history.pushState({}, '', '/manage/events');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(page.getByRole('list', { name: 'Events' }).getByRole('link')).toHaveText([
    'Hack night',
  ]);

  await page.goto(`/manage/events/${other.id}/people`);
  await expect(
    page.getByRole('heading', { name: 'You are not a host of this event' }),
  ).toBeVisible();
});
