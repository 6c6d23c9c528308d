import { expect, signIn, sharedTest as test } from './support/test';

/** What Chrome's translation does: each text, now and later, gives way to `font` elements. */
function translate() {
  function swapTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter((text) => !text.parentElement.closest('font, script'))) {
      const font = document.createElement('font');
      font.append(text.data);
      text.replaceWith(font);
    }
  }
  swapTexts();
  new MutationObserver(swapTexts).observe(document.body, { childList: true, subtree: true });
}

test('a translated site signs somebody in and gives them a seat', async ({ page, site }) => {
  const event = await site.addEvent();
  const { email, password } = await site.addAccount('user');
  await page.goto(`/eventDetails?id=${event.id}`);
  await page.locator('[name=email]').fill(email);
  await page.evaluate(translate);

  await page.locator('[name=password]').fill(password);
  await page.getByRole('button', { name: 'Sign In' }).click();
  await page.getByRole('button', { name: 'REGISTER IN THE EVENT' }).click();
  await page.getByRole('link', { name: 'View Ticket' }).click();
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
});

test('the buttons of an admin’s event card stay inside it', async ({ page, site }) => {
  await site.addEvent();
  await signIn(page, site.admin);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/admin/allEvents');

  const attendance = page.getByRole('link', { name: /^Attendance at/ });
  const overflow = await attendance.evaluate(
    ({ parentElement: row }) => row.scrollWidth - row.clientWidth,
  );
  expect(overflow).toBe(0);
});
