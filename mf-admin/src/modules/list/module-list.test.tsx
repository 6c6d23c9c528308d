import { sampleModule, sampleVersion } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { ModuleList } from './module-list';

const LIST = 'GET /platform/modules';
const PATH = '/platform/modules/mf-scanner';
const CANARY = { canary: { version: '3.0.0', percent: 10 } };

async function open(changes = {}, others = {}) {
  const replies = { [LIST]: { modules: [sampleModule(changes)] }, ...others };
  const { user, calls } = renderPage(<ModuleList />, { role: 'admin', replies });
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  await press(/^mf-scanner/);
  return { user, press, replies, writes: () => calls.filter(({ line }) => line !== LIST) };
}

test('an admin reads what is live, how each version fares, and who changed what', async () => {
  const versions = [
    sampleVersion('3.0.0', { size: 1_600_000, loads: 1, failures: 3, failing: true }),
    sampleVersion('2.0.0', { loads: 1999, failures: 1, publishedBy: '<b>Sara</b>' }),
  ];
  await open({ versions, ...CANARY });
  expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent(
    'mf-scanner 2.0.0 Team release Canary 3.0.0 · 10% 0.05% of 2,000 loads failed',
  );
  expect(screen.getByRole('row', { name: /^3/ })).toHaveTextContent(
    /10% Failing.*1.5 MB75% of 4 loads failed/,
  );
  expect(screen.getByRole('row', { name: /^2/ })).toHaveTextContent(
    /Live <b>Sara<\/b>Mar 2, 2027, 1:00 AM20 KB/,
  );
  expect(screen.getByLabelText('History')).toHaveTextContent('Released 2.0.0 Sara · Mar 2, 2027');
});

test('an untouched built-in module offers nothing to undo', async () => {
  await open({ liveVersion: '1.0.0', followsBuiltin: true, rollbackVersion: undefined });
  expect(screen.getByText('Follows installed release')).toBeVisible();
  expect(screen.queryByRole('button', { name: /Roll Back|Follow Built-in|Stop/ })).toBeNull();
});

test('a long list shows the newest versions and the live one, and the rest on request', async () => {
  const versions = [...'98765432'].map((major) => sampleVersion(`${major}.0.0`));
  const { press } = await open({ versions });
  expect(screen.getAllByRole('rowheader')).toHaveLength(6);
  expect(screen.getByText('Live')).toBeVisible();
  await press('Show All 8 Versions');
  expect(screen.getAllByRole('rowheader')).toHaveLength(8);
});

test.each([
  ['Release 3.0.0', {}, '2.0.0 → 3.0.0', `POST ${PATH}/release`, { version: '3.0.0' }],
  ['Release 1.0.0', {}, '2.0.0 → 1.0.0', `POST ${PATH}/release`, { version: 'builtin' }],
  ['Follow Built-in', {}, '2.0.0 → 1.0.0', `POST ${PATH}/release`, { version: 'builtin' }],
  ['Roll Back', {}, '2.0.0 → 1.0.0', `POST ${PATH}/rollback`, { from: '2.0.0' }],
  ['Roll Back', CANARY, 'The canary of 3.0.0 ends.', `POST ${PATH}/rollback`, { from: '2.0.0' }],
  ['Stop Canary', CANARY, '3.0.0 → 2.0.0', `DELETE ${PATH}/canary`, undefined],
  ['Switch Off', {}, 'disappear', `PUT ${PATH}/enabled`, { enabled: false }],
  ['Switch On', { enabled: false }, 'back', `PUT ${PATH}/enabled`, { enabled: true }],
])('"%s" asks first, then shows the result', async (name, changes, told, line, body) => {
  const { press, replies, writes } = await open(changes, { [line]: { message: 'Done.' } });
  await press(name);
  expect(screen.getByRole('dialog')).toHaveTextContent(told);
  expect(writes()).toEqual([]);

  replies[LIST] = { modules: [sampleModule({ liveVersion: '9.9.9' })] };
  await press(/^Yes/);
  expect(await screen.findByRole('heading', { name: /^mf-scanner 9.9.9/ })).toBeVisible();
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(writes()).toMatchObject([{ line, body }]);
});

const FAILING = 'is marked Failing: it has failed for at least three signed-in people.';
test.each([
  ['Roll Back', { failing: true }, `1.0.0 ${FAILING}`],
  ['Follow Built-in', { failing: true }, `1.0.0 ${FAILING}`],
  ['Release 3.0.0', { failing: true }, `3.0.0 ${FAILING}`],
  ['Canary 3.0.0', { failing: true }, `3.0.0 ${FAILING}`],
  ['Switch Off', {}, 'Visitors will no longer find the home page and /blogs.'],
  ['Release 3.0.0', { pages: ['/'] }, 'Visitors will no longer find /blogs.'],
  ['Release 3.0.0', {}, undefined],
])('"%s" with other versions of %j warns: %s', async (name, others, warning) => {
  const versions = ['3.0.0', '2.0.0', '1.0.0'].map((version) =>
    sampleVersion(version, { pages: ['/', '/blogs'], ...(version !== '2.0.0' && others) }),
  );
  const { press } = await open({ versions });
  await press(name);
  expect(within(screen.getByRole('dialog')).queryByRole('status')?.textContent).toBe(warning);
});

test('a refused release stays open and names the cause', async () => {
  const refusal = failureReply(400, 'The route /blogs belongs to mf-public.');
  const { press } = await open({}, { [`POST ${PATH}/release`]: refusal });
  await press('Release 3.0.0');
  await press('Yes, Release');
  expect(await within(screen.getByRole('dialog')).findByRole('alert')).toHaveTextContent(
    'The route /blogs belongs to mf-public.',
  );
});

test('an admin starts a canary for a share of visitors, once the server accepts it', async () => {
  const line = `POST ${PATH}/canary`;
  const { user, press, replies, writes } = await open({}, { [line]: failureReply(400, 'Unfit.') });
  await press('Canary 3.0.0');
  await user.selectOptions(screen.getByLabelText('Share of visitors'), '25');
  await press('Start Canary');
  expect(await within(screen.getByRole('dialog')).findByText('Unfit.')).toBeVisible();

  replies[line] = { message: 'Canary started.' };
  await press('Start Canary');
  expect(await screen.findByText('Canary started.')).toBeVisible();
  expect(writes()[1].body).toEqual({ version: '3.0.0', percent: 25 });
});

test('an admin copies a preview link, by hand if the browser refuses', async () => {
  const previewUrl = 'https://club.example.edu/?preview=signed';
  const { press, writes } = await open({}, { [`POST ${PATH}/preview`]: { previewUrl } });
  await press('Preview 3.0.0');
  const writeText = jest.spyOn(navigator.clipboard, 'writeText');
  await press('Copy');
  expect(writeText).toHaveBeenCalledWith(previewUrl);
  expect(writes()).toMatchObject([{ body: { version: '3.0.0' } }]);

  writeText.mockRejectedValueOnce(new Error('Denied'));
  await press('Copied');
  expect(await screen.findByText(/did not allow copying/)).toBeVisible();
  expect(String(getSelection())).toBe(previewUrl);
});

test('a list that cannot be read says why, and can be tried again', async () => {
  const replies = { [LIST]: failureReply(429, 'Too busy') };
  const { user } = renderPage(<ModuleList />, { role: 'admin', replies });
  expect(screen.getByRole('status')).toHaveTextContent('Loading...');
  expect(await screen.findByText('Error fetching modules: Too busy')).toBeVisible();

  replies[LIST] = { modules: [] };
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('No modules yet')).toBeVisible();
});

test('a version that no longer fits says why, and cannot be put forward', async () => {
  const misfit = 'It imports useUser from @foyer-club/shared, which the live shell lacks.';
  const versions = [
    sampleVersion('3.0.0', { misfit }),
    sampleVersion('2.0.0', { misfit }),
    sampleVersion('1.0.0'),
  ];
  await open({ versions, standInVersion: '1.0.0' });

  expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent('2.0.0 Does not fit');
  expect(screen.getByText(/^2.0.0 does not fit/)).toHaveTextContent(misfit);
  expect(screen.getByText(/^Visitors get 1.0.0/)).toBeVisible();
  expect(screen.getByRole('row', { name: /^3/ })).toHaveTextContent(misfit);
  expect(screen.getAllByRole('button', { name: /^Release/ })).toHaveLength(1);
});
