import { expect, test } from './support/test';
import { addUniversity } from './support/university';

// Only a browser shows that the cookies survive a trip to another site.
test('a student signs in at the university, and comes back to the event', async ({
  page,
  site,
  allowErrors,
}) => {
  const provider = await addUniversity(site);
  allowErrors(new RegExp(`^Request to ${provider.env.OIDC_ISSUER}/`));
  const email = 'student@example.edu';
  const student = provider.enrol({ tid: 'tenant', oid: 'object', name: 'Sample student', email });
  const event = await site.addEvent();
  const signInAs = async (id: string) => {
    await page.getByRole('link', { name: 'Sign in with your university' }).click();
    await page.getByLabel('Student').fill(id);
    await page.getByRole('button', { name: 'Continue' }).click();
  };

  await page.goto(`/events/${event.id}`);
  await page.getByRole('link', { name: 'Join Event' }).click();
  await signInAs('');
  await expect(page.getByRole('alert').filter({ hasText: 'was cancelled' })).toBeVisible();

  await signInAs(student);
  await expect(page.getByText('confirm your university address')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await page.getByRole('button', { name: 'Send me a code' }).click();
  await page
    .locator('[name=code]')
    .fill((await site.waitForMail(email, /\d{6}/)).subject.slice(0, 6));
  await expect(page).toHaveURL(new RegExp(`/events/${event.id}`));

  // The university still knows them, and now so does the site.
  await page.request.post('/api/auth/logOut');
  await page.goto('/logIn?next=/myTickets');
  await page.getByRole('link', { name: 'Sign in with your university' }).click();
  await expect(page.getByRole('heading', { name: 'My Tickets' })).toBeVisible();
  provider.close();
});
