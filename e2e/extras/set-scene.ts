import type { Page } from '@playwright/test';
import { browseIn } from '../support/languages';
import { checkScreen } from '../support/check-screen';
import type { Site } from '../support/site';
import { expect, signIn } from '../support/test';

const HOUR = 60 * 60 * 1000;

/**
 * An admin switches an extra on for the site, then a host for an event whose door is open. Each
 * does so in `page`, which is left on the hub's overview, signed in as the host.
 */
export async function setScene(site: Site, page: Page, extraTitle: string) {
  const event = await site.addEvent({ date: new Date(Date.now() + HOUR).toISOString() });
  const host = await site.addAccount('user', 'Sample host');
  await site.call(site.admin, `PUT /events/${event.id}/staff/${host.id}`, { role: 'host' });
  const hub = `/manage/events/${event.id}`;

  await signIn(page, site.admin);
  await page.goto('/admin/modules');
  const toggle = page.getByRole('switch', { name: extraTitle });
  await toggle.click();
  await expect(page.getByText('Hosts switch it on for each event')).toBeVisible();
  await expect(toggle).toHaveAttribute('aria-busy', 'false');

  await page.goto('about:blank');
  await signIn(page, host);
  await page.goto(hub);
  await page.getByRole('button', { name: `Switch On ${extraTitle}` }).click();
  await expect(page.getByRole('button', { name: `Switch Off ${extraTitle}` })).toBeVisible();

  /** Somebody with a ticket. `scan` admits them as the door does, which makes them an attendee. */
  async function addHolder(name: string) {
    const account = await site.addAccount('user', name);
    const { code } = await site.addTicket(account, event);
    const scan = () => site.call(host, 'POST /tickets/scan', { eventId: event.id, qrId: code });
    return { ...account, code, scan };
  }

  return { event, host, hub, addHolder };
}

/** Checks the open page, then again in Arabic, in which its browser stays. */
export async function checkInBothLanguages(page: Page, name: string, drawnSelector: string) {
  await expect(page.locator(drawnSelector).first()).toBeVisible();
  await checkScreen(page, name);
  await browseIn(page.context(), 'ar');
  await page.reload();
  await expect(page.locator(drawnSelector).first()).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await checkScreen(page, name);
}
