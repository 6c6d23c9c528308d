import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { checkScreen } from './support/check-screen';
import { lendAt, publishLending } from './support/sample-lending';
import { buildSampleModule, publishModule } from './support/sample-module';
import { fillLogIn } from './support/screens';
import { expect, sharedTest, signIn, test } from './support/test';

test.use({ reducedMotion: 'reduce' });

/** Presses a button, and says yes to the question that follows. */
async function confirm(page: Page, name: string) {
  await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('button', { name: /^Yes/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an admin gives a team a token, then releases, rolls back and switches off its module', async ({
  page,
  site,
  openBrowser,
  allowErrors,
}) => {
  test.slow();
  allowErrors(/status of 404.*\/quiz\)/);
  await signIn(page, site.admin);
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Modules' }).click();
  await page.getByRole('button', { name: 'New Token' }).click();
  await page.getByLabel('Module', { exact: true }).fill('quiz');
  await page.getByRole('button', { name: 'Create Token' }).click();
  const shown = page.getByRole('group', { name: 'Token', exact: true }).getByRole('code');
  const headers = { authorization: `Bearer ${await shown.innerText()}` };
  await page.getByRole('button', { name: 'Done' }).click();

  for (const [version, as] of [
    ['1.0.0', 'release'],
    ['2.0.0', 'preview'],
  ]) {
    const { archive } = await buildSampleModule({ name: 'quiz', version });
    const upload = await fetch(`${site.url}/api/platform/modules/quiz/versions?as=${as}`, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/gzip' },
      body: archive,
    });
    expect(upload.status).toBe(201);
  }

  const visitor = await openBrowser();
  async function expectVisitorToGet(name: string) {
    await visitor.goto('/quiz');
    await expect(visitor.getByRole('heading', { name })).toBeVisible();
  }

  await page.reload();
  await page.getByRole('button', { name: /^quiz 1.0.0/ }).click();
  await confirm(page, 'Release 2.0.0');
  await expectVisitorToGet('quiz 2.0.0');
  await confirm(page, 'Roll Back');
  await expectVisitorToGet('quiz 1.0.0');
  await confirm(page, 'Switch Off');
  await expectVisitorToGet('Oops! Page Not Found');
  await expect(page.getByLabel('History').getByRole('listitem')).toContainText([
    'Switched off',
    'Rolled back to 1.0.0',
    'Released 2.0.0',
  ]);
  await checkScreen(page, 'modules');

  await confirm(page, 'Revoke quiz');
  expect((await fetch(`${site.url}/api/platform/modules`, { headers })).status).toBe(401);
});

test('an admin switches on a module that stores data, and stays in charge of it', async ({
  page,
  site,
}) => {
  test.slow();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const follow = (name: string) => page.getByRole('link', { name, exact: true }).click();
  await publishLending(site);
  await site.call(site.admin, 'PUT /platform/modules/lending/enabled', { enabled: false });
  await signIn(page, site.admin);
  await page.goto('/admin/modules');
  await page.getByRole('switch', { name: 'Sample lending' }).click();
  await expect(page.getByText('Hosts switch it on for each event')).toBeVisible();

  // The tab was loaded without the module, so it loads again on leaving.
  await Promise.all([page.waitForEvent('load'), follow('Audit Log')]);
  const event = await site.addEvent();
  await lendAt(site, event, 'Sample drill');
  await lendAt(site, event, 'Sample ladder');
  await publishLending(site, '2.0.0', ['anyone']);
  await follow('Modules');
  await expect(page.getByText('Needs your approval')).toBeVisible();
  await follow('Sample lending');
  await expect(page.getByText('“Items” could also be read by anyone')).toBeVisible();
  await confirm(page, 'Approve');
  expect((await site.call(undefined, 'GET /data/lending/items')).total).toBe(2);

  await page.getByLabel('Days to return').fill('3');
  await press('Save Changes');
  await expect(page.getByText('The settings are saved.')).toBeVisible();
  expect((await site.call(undefined, 'GET /data/lending')).settings).toEqual({
    open: true,
    days: 3,
  });

  await press('More actions');
  await press('Remove Module');
  await press('Yes, Remove');
  await page.getByRole('listitem').filter({ hasText: 'Removed, data kept' }).click();
  await follow('See Records');
  const drill = page.getByRole('row', { name: /Sample event Sample drill/ });
  await expect(drill.getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export CSV')]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Sample ladder');
  await drill.getByRole('button', { name: 'Delete' }).click();
  await press('Yes, Delete');
  await expect(drill).toBeHidden();

  await page.goBack();
  await follow('See Totals');
  await expect(page.getByRole('cell')).toHaveText(['Sample ladder', '1']);
  await page.goBack();
  await press('More actions');
  await press('Delete Its Data');
  await expect(page.getByRole('dialog')).toContainText('for good: 2 records');
  await page.getByLabel('Type “lending” to confirm').fill('lending');
  await press('Yes, Delete');
  await expect(page.getByRole('heading', { name: 'For developers' })).toBeVisible();
  await expect(page.getByText('Removed, data kept')).toBeHidden();
});

test('a signed-out admin undoes a broken admin panel in safe mode', async ({ page, site }) => {
  // It loads and draws without an error, so no browser falls back from it.
  const routes = [{ path: '/admin', component: './src/page.tsx', access: ['admin'] }];
  await publishModule(site, { name: 'mf-admin', version: '2.0.0', declaration: { routes } });

  await page.goto('/admin/modules?safe=1');
  await fillLogIn(page, site.admin);
  await page.getByRole('button', { name: /^mf-admin 2.0.0/ }).click();
  await confirm(page, 'Roll Back');

  await page.goto('/admin/modules');
  await expect(
    page.getByRole('button', { name: /^mf-admin .* Follows installed release/ }),
  ).toBeVisible();
});

sharedTest('a holder meets their ticket on other modules’ pages', async ({ page, site }) => {
  const holder = await site.addAccount('user');
  const event = await site.addEvent();
  await site.addTicket(holder, event);
  await signIn(page, holder);

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/');
  const next = page.getByRole('link', { name: 'Show Ticket' });
  await expect(next).toBeInViewport({ ratio: 1 });
  await next.click();
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
  await page.getByRole('link', { name: 'View Event' }).click();
  await expect(
    page.getByRole('region', { name: 'Registration' }).getByRole('img', { name: /QR code/ }),
  ).toBeVisible();
  await expect(page.getByRole('link', { name: 'Join Event' })).toBeHidden();
});
