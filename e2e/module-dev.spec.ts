import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../scripts/free-port.js';
import { FOYER_BIN } from './support/server-process';
import { expect, test as base } from './support/test';

const KIT_DIR = fileURLToPath(new URL('../module-kit', import.meta.url));

const declaration = (path: string, data = {}) =>
  `export default { name: 'quiz', contract: 1, routes: [{ path: '${path}', component: './src/page.tsx', access: 'anyone' }], ...${JSON.stringify(data)} };`;

const storing = (fields: object) => ({
  perEvent: true,
  collections: {
    answers: {
      fields: { event: { type: 'event' }, ...fields },
      read: ['host'],
      create: ['holder'],
    },
  },
});

const PAGE = `
import { useSession } from '@foyer-club/shared';
import styles from './page.module.css';
import { title } from './title';
export default function Page() {
  return <main><h1 className={styles.title}>{title()}</h1><p>{useSession().user?.role}</p></main>;
}`;

const STORING_PAGE = `
import { moduleData } from '@foyer-club/shared/data';
import { useState } from 'react';
import declaration from '../module.config';
const { useCreate, useList } = moduleData(declaration);
function Total({ event }) {
  return <p>Answers: {useList('answers', { where: { event } }).total}</p>;
}
export default function Page() {
  const event = new URLSearchParams(location.search).get('event');
  const [answer] = useCreate('answers');
  const [saved, setSaved] = useState();
  if (location.hash) return <main><Total event={event} /></main>;
  return <main><button onClick={() => answer({ event }).unwrap().then(setSaved)}>{saved ? 'Saved' : 'Answer'}</button></main>;
}`;

const titled = (text: string) => `export const title = () => '${text}';`;

interface Dev {
  url: string;
  save: (path: string, source: string) => Promise<void>;
}

const test = base.extend<{ dev: Dev; flags: string[] }>({
  flags: [[], { option: true }],
  dev: async ({ site, page, flags }, use) => {
    const dir = await mkdtemp(join(tmpdir(), 'foyer-dev-'));
    const save = (path: string, source: string) => writeFile(join(dir, path), source);
    await mkdir(join(dir, 'src'));
    await mkdir(join(dir, 'node_modules/@foyer-club'), { recursive: true });
    await symlink(KIT_DIR, join(dir, 'node_modules/@foyer-club/module-kit'), 'junction');
    await save('package.json', '{ "type": "module" }');
    await save('module.config.ts', declaration('/quiz'));
    await save('src/page.tsx', PAGE);
    await save('src/title.ts', titled('First'));
    await save('src/page.module.css', '.title { color: rgb(1, 2, 3); }');

    const port = String(await freePort());
    const child = spawn(
      process.execPath,
      [FOYER_BIN, 'module', 'dev', dir, '--port', port, ...flags],
      {
        env: { PATH: process.env.PATH, FOYER_URL: site.url },
      },
    );
    const exited = once(child, 'exit');
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    const url = `http://localhost:${port}`;
    try {
      await expect.poll(() => output, { timeout: 60_000 }).toContain(`${url}/quiz`);
      await use({ url, save });
      // An open page would log that the proxy has gone.
      await page.close();
    } finally {
      child.kill('SIGINT');
      const [code] = await exited;
      await rm(dir, { recursive: true });
      expect(code, output).toBe(0);
    }
  },
});

test('a developer sees each save inside the running site, and nobody else does', async ({
  page,
  site,
  dev,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(/No questions yet/, /Module build failed/, new RegExp(`404.*${site.url}/quiz`));
  const heading = page.getByRole('heading', { level: 1 });
  const failure = page.getByRole('dialog', { name: 'The build failed' });

  await test.step('logs in through the proxy', async () => {
    await page.goto(`${dev.url}/logIn`);
    await page.getByLabel('Email').fill(site.admin.email);
    await page.getByLabel('Password', { exact: true }).fill(site.admin.password);
    await page.getByRole('button', { name: 'Sign In' }).click();
    await expect(page).not.toHaveURL(/logIn/);
    await page.goto(`${dev.url}/quiz`);
    await expect(heading).toHaveText('First');
    await expect(page.getByRole('main').getByText('admin')).toBeVisible();
  });

  let pageLoads = 0;
  page.on('domcontentloaded', () => pageLoads++);

  await test.step('code and styles update in place', async () => {
    await dev.save('src/title.ts', titled('Second'));
    await expect(heading).toHaveText('Second');
    await dev.save('src/page.module.css', '.title { color: rgb(4, 5, 6); } * { order: 7; }');
    await expect(heading).toHaveCSS('color', 'rgb(4, 5, 6)');
    await expect(heading).toHaveCSS('order', '7');
    await expect(page.locator('body')).toHaveCSS('order', '0');
  });

  await test.step('a compile error and a crash show, and end with the next save', async () => {
    await dev.save('src/title.ts', 'export const title = (;');
    await expect(failure).toContainText('src/title.ts');
    await dev.save('src/title.ts', titled('Third'));
    await expect(heading).toHaveText('Third');
    await expect(failure).toBeHidden();

    await dev.save(
      'src/title.ts',
      `export function title() { throw new Error('No questions yet'); }`,
    );
    await expect(page.getByRole('alert').filter({ hasText: 'No questions yet' })).toBeVisible();
    await dev.save('src/title.ts', titled('Fourth'));
    await expect(heading).toHaveText('Fourth');
    expect(pageLoads).toBe(0);
  });

  await test.step('the real site neither shows the module nor hears of the visit', async () => {
    const visitor = await openBrowser();
    await visitor.goto(`${site.url}/quiz`);
    await expect(visitor.getByText('Oops! Page Not Found')).toBeVisible();

    const { modules } = await site.call(site.admin, 'GET /platform/modules');
    expect(JSON.stringify(modules)).not.toMatch(/quiz|"(loads|failures)":[1-9]/);
    const registry = await page.request.get(`${dev.url}/api/platform/registry`);
    expect((await registry.json()).modules).toContainEqual(
      expect.objectContaining({ name: 'quiz', version: 'dev' }),
    );
  });

  await test.step('a changed declaration takes effect', async () => {
    allowErrors(new RegExp(`404.*${dev.url}/quiz`));
    await dev.save('module.config.ts', 'export default {');
    await expect(failure).toContainText('module.config.ts');
    await dev.save('module.config.ts', declaration('/trivia'));
    await expect(page.getByText('Oops! Page Not Found')).toBeVisible();
    await page.goto(`${dev.url}/trivia`);
    await expect(heading).toHaveText('Fourth');
  });

  await test.step('collections that the site has not accepted are named', async () => {
    await dev.save('module.config.ts', declaration('/trivia', storing({})));
    await expect(page.getByText(`${site.url} has not accepted answers yet`)).toBeVisible();
  });
});

test.describe('with --sample', () => {
  test.use({ flags: ['--sample'] });

  test('a developer is each sample person in turn, and each declaration holds at once', async ({
    page,
    dev,
  }) => {
    test.slow();
    const bar = page.getByRole('complementary', { name: 'Sample site' });
    const expectToBe = (name: string) =>
      expect(bar.getByRole('button', { name, pressed: true })).toBeVisible();
    const loading = (work: () => Promise<void>) => Promise.all([page.waitForEvent('load'), work()]);
    const declare = (fields: object) =>
      dev.save('module.config.ts', declaration('/quiz', storing(fields)));

    await page.goto(`${dev.url}/quiz`);
    await expectToBe('visitor');
    await expect(page.getByRole('heading', { name: 'First' })).toBeVisible();
    // It is the first to import the data entry, which no hot update can bring.
    await dev.save('src/page.tsx', STORING_PAGE);
    await expect(page.getByRole('button', { name: 'Answer' })).toBeVisible();
    await loading(() => declare({}));

    await bar.getByRole('link', { name: 'Ticket' }).click();
    await expectToBe('holder');
    await expect(page.getByRole('main')).toContainText('Sample Event');
    const event = (await bar.getByRole('link', { name: 'Event' }).getAttribute('href'))!;
    const quiz = `${dev.url}/quiz?event=${event.split('/').at(-1)}`;
    await page.goto(quiz);
    await page.getByRole('button', { name: 'Answer' }).click();
    await expect(page.getByRole('button', { name: 'Saved' })).toBeVisible();

    await bar.getByRole('button', { name: 'host' }).click();
    await expectToBe('host');
    await page.goto(`${quiz}&as=host#total`);
    await expect(page.getByText('Answers: 1')).toBeVisible();

    await declare({ score: { type: 'nubmer' } });
    await expect(page.getByRole('dialog')).toContainText(/module\.config\.ts.*score/);
    await declare({ score: { type: 'number' } });
    await expect(page.getByText('The sample records were in the way')).toBeVisible();
    await expect(page.getByText('Answers: 0')).toBeVisible();
  });
});
