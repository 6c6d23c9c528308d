import { installFakeCamera } from './support/fake-camera';
import { chooseFromMenu } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

test('a new host and door staff get their event with no log-in, and lose it at once', async ({
  page,
  site,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(/status of 403.*\/door\//);
  const [event, other] = [await site.addEvent({ title: 'Hack night' }), await site.addEvent()];
  const [host, volunteer] = [await site.addAccount('user'), await site.addAccount('user')];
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

  await page.getByRole('link', { name: 'Hack night' }).click();
  await page.getByRole('button', { name: 'Add to the Team' }).click();
  await page.getByLabel('Email').fill(volunteer.email);
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  const remove = page.getByRole('button', { name: `Remove ${volunteer.email}` });
  await expect(remove).toBeVisible();

  await site.call(site.admin, `PUT /events/${other.id}/staff/${volunteer.id}`, { role: 'door' });
  const door = await openBrowser(volunteer);
  await installFakeCamera(door);
  await door.goto('/myTickets');
  await chooseFromMenu(door, 'QR Scanner');
  await door.getByRole('combobox').first().selectOption(event.id);
  await remove.click();
  await page.getByRole('button', { name: 'Yes, Remove' }).click();
  await expect(door.getByRole('option', { name: /Hack night/ })).toHaveCount(0, {
    timeout: 15_000,
  });

  await page.goto(`/manage/events/${other.id}/people`);
  await expect(
    page.getByRole('heading', { name: 'You are not a host of this event' }),
  ).toBeVisible();
});
