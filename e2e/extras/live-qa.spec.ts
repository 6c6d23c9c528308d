import type { Page } from '@playwright/test';
import { expect, test } from '../support/test';
import { checkInBothLanguages, setScene } from './set-scene';

const SLIDES = 'Will the sample slides be online?';
const ARABIC = 'سؤال تجريبي: هل يعمل React دون اتصال؟';
const RUDE = 'A sample question that is out of place';

const rowOf = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });
const press = (page: Page, text: string, name: string | RegExp) =>
  rowOf(page, text).getByRole('button', { name }).click();

test('holders ask and vote, a host moderates, and the projector follows', async ({
  page,
  site,
  openBrowser,
}) => {
  const { event, host, addHolder } = await setScene(site, page, 'Live Q&A');
  const [sara, omar] = [await addHolder('Sara Sample'), await addHolder('Omar Sample')];
  for (const text of [RUDE, ARABIC])
    await site.call(omar, 'POST /data/live-qa/questions', { event: event.id, text });

  await page.getByRole('link', { name: 'Q&A', exact: true }).click();
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open Projector View' }).click();
  const projector = await opened;
  await expect(projector.getByRole('img', { name: `${site.url}/qa/${event.id}` })).toBeVisible();

  const phone = await openBrowser(sara, { viewport: { width: 390, height: 844 } });
  // The event's page has the link once, on the ticket, where a scan moves it up.
  await phone.goto(`/events/${event.id}`);
  await phone.getByRole('button', { name: 'Cancel Ticket' }).scrollIntoViewIfNeeded();
  const link = phone.getByRole('link', { name: 'Live Q&A' });
  await expect(link).toBeVisible();
  await sara.scan();
  await expect(phone.getByRole('region', { name: 'Take part' })).toContainText('Live Q&A');
  await link.click();
  await phone.getByLabel('Your question').fill(SLIDES);
  await phone.getByRole('button', { name: 'Ask', exact: true }).click();
  await expect(rowOf(page, SLIDES)).toContainText('Sara Sample');
  await press(phone, ARABIC, '0 votes');
  await expect(projector.getByRole('listitem').first()).toContainText(`1 vote${ARABIC}`);

  await press(page, RUDE, 'Put on Screen');
  const current = projector.getByRole('region', { name: 'On the screen' });
  await expect(current).toContainText(RUDE);
  await press(page, RUDE, 'Hide');
  for (const open of [projector, phone]) await expect(open.getByText(RUDE)).toBeHidden();
  for (const text of [ARABIC, SLIDES]) {
    await press(page, text, 'Put on Screen');
    await expect(page.getByRole('region', { name: 'On the screen' })).toContainText(text);
  }
  await expect(current).toContainText(SLIDES);
  await expect(projector.getByText(/Sara|Omar/)).toHaveCount(0);
  await expect(projector.getByRole('button')).toHaveCount(0);

  await press(page, ARABIC, 'Mark as Answered');
  await expect(projector.getByText(ARABIC)).toBeHidden();
  await page.getByRole('button', { name: 'Hidden', exact: true }).click();
  await press(page, RUDE, 'Show Again');
  await expect(rowOf(projector, RUDE)).toBeVisible();
  await page.getByRole('button', { name: 'Newest' }).click();

  await checkInBothLanguages(page, 'Q&A tab', 'li time');
  await checkInBothLanguages(projector, 'Q&A projector', 'main li');
  await checkInBothLanguages(phone, 'Q&A page', 'li time');

  await site.call(host, `DELETE /events/${event.id}/modules/live-qa`);
  for (const open of [projector, phone]) await expect(open.getByText(SLIDES)).toBeHidden();
});
