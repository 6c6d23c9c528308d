import { publishModule } from './support/sample-module';
import { expect, signIn, test } from './support/test';

test.use({ viewport: { width: 390, height: 844 } });

const HUB = '/manage/events/:id';
const RED = 'rgb(200, 0, 0)';
const fill = (slot: string, file: string) => ({
  slot,
  component: `./src/${file}`,
  access: 'anyone',
});

/** For one event, with careless styles and a slot of its own. */
const quiz = {
  name: 'quiz',
  version: '1',
  declaration: {
    title: 'Sample quiz',
    description: 'Those who came answer questions on their phones.',
    perEvent: true,
    offers: ['results'],
    routes: [{ parent: HUB, path: 'quiz', component: './src/page.tsx', access: 'event:manage' }],
    sideMenu: [
      { panel: HUB, label: 'Quiz', path: `${HUB}/quiz`, icon: 'puzzle', access: 'event:manage' },
    ],
    slots: [
      fill('event-sections', 'page.tsx'),
      ...['ticket-admitted', 'door-verdict', 'account-page'].map((slot) => fill(slot, 'note.tsx')),
    ],
  },
  page: `import { Slot } from '@foyer-club/shared';
    import './plain.css';
    import styles from './page.module.css';
    export default () => (
      <section className={styles.page}>
        <h2>Quiz time</h2>
        <Slot name="quiz:results" props={{ score: 7 }} eager />
      </section>
    );`,
  sources: {
    'note.tsx': `export default (props) => <p>Quiz for {props.user?.name ?? (props.ticket ?? props).holderName}</p>;`,
    'plain.css': `:root { --sample: ${RED} } body { display: none }
      h1, h2 { color: var(--sample); animation: fade 1s paused } @keyframes fade { from { opacity: 0.5 } }`,
    'page.module.css': `.page { & h2 { font-style: italic } } * { text-transform: uppercase }
      :global(h1), :global h2 { text-decoration-line: underline }`,
  },
};

const badges = {
  name: 'badges',
  version: '1',
  declaration: {
    routes: [],
    slots: ['quiz:results', 'event-page', 'event-hub'].map((slot) => fill(slot, 'page.tsx')),
  },
  page: 'export default ({ score, event }) => <h2>Badge for {score ?? event.title}</h2>;',
};

test('a host switches a module on for one event, where it opens at the door and styles only itself', async ({
  page,
  site,
  openBrowser,
}) => {
  for (const module of [badges, quiz]) await publishModule(site, module);
  const event = await site.addEvent({ title: 'Hack night' });
  const past = await site.addEvent({ title: 'Past night', date: '2020-01-01T18:00' });
  const [host, student] = [await site.addAccount('user'), await site.addAccount('user', 'Sara')];
  await site.call(site.admin, `PUT /events/${event.id}/staff/${host.id}`, { role: 'host' });
  const { code } = await site.addTicket(student, event);
  const downloads: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/modules/quiz/') && downloads.push(request.url()),
  );

  await signIn(page, host);
  await page.goto(`/manage/events/${event.id}/quiz`);
  await expect(
    page.getByRole('heading', { name: 'Sample quiz is off for this event' }),
  ).toBeVisible();
  const tabs = page.getByRole('navigation', { name: 'This event' });
  await tabs.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByRole('heading', { name: 'Modules for this event' })).toBeVisible();
  await expect(tabs.getByRole('link', { name: 'Quiz' })).toBeHidden();
  expect(downloads).toEqual([]);
  await page.getByRole('button', { name: 'Switch On Sample quiz' }).click();
  await expect(page.getByText('Badge for Hack night')).toBeAttached();
  await tabs.getByRole('link', { name: 'Quiz' }).click();

  const own = page.getByRole('heading', { name: 'Quiz time' });
  const careless = {
    color: RED,
    'font-style': 'italic',
    'text-decoration-line': 'underline',
    'animation-name': 'quiz_fade',
  };
  for (const [property, value] of Object.entries(careless)) {
    await expect(own).toHaveCSS(property, value);
    for (const name of ['Hack night', 'Badge for 7'])
      await expect(page.getByRole('heading', { name, exact: true })).not.toHaveCSS(property, value);
  }
  await expect(own).toHaveCSS('text-transform', 'uppercase');
  await expect(tabs).toHaveCSS('text-transform', 'none');

  const phone = await openBrowser(student);
  await phone.goto('/myTickets');
  await expect(phone.getByAltText('QR code for Hack night')).toBeVisible();
  await page.goto(`/qrScanner?event=${event.id}`);
  await expect(page.getByLabel('Event')).toHaveValue(event.id);
  await page.keyboard.type(`Event ID: ${event.id}\nText: ${code}\n`);
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Quiz for Sara');
  await expect(phone.getByRole('region', { name: 'Take part' })).toContainText('Quiz for Sara');
  await expect(phone.getByAltText('QR code for Hack night')).toBeHidden();

  await phone.goto('/account');
  await phone.getByRole('heading', { name: 'Password' }).scrollIntoViewIfNeeded();
  await expect(phone.getByText('Quiz for Sara')).toBeVisible();

  downloads.length = 0;
  await page.goto(`/events/${past.id}`);
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(page.getByText('Badge for Past night')).toBeVisible();
  expect(downloads).toEqual([]);
  await site.call(site.admin, `PUT /events/${past.id}/modules/quiz`);
  await page.reload();
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(own).toBeVisible();
});
