import { sampleModule } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { sampleLending } from '../../../test/sample-lending';
import { FeatureList } from './feature-list';

const LIST = 'GET /platform/modules';
const SWITCH = 'PUT /platform/modules/lending/enabled';

function open(modules, others = {}) {
  const replies = { [LIST]: { modules }, ...others };
  const page = renderPage(<FeatureList />, { role: 'admin', url: '/admin/modules', replies });
  return { ...page, replies, writes: () => page.calls.filter(({ line }) => line !== LIST) };
}

test('it lists what a club can choose, and says what needs an admin', async () => {
  open([
    sampleLending({
      name: 'old',
      title: undefined,
      description: undefined,
      isRemoved: true,
      enabled: false,
    }),
    sampleModule(),
    sampleLending({ name: 'gone', isRemoved: true, schema: {} }),
    sampleModule({ name: 'polls', title: 'Sample polls', isExtra: true, enabled: false }),
    sampleLending({ awaited: { id: 'a', version: '2.0.0', changes: [] } }),
  ]);
  const [polls, lending, old, ...others] = await screen.findAllByRole('listitem');
  expect(others).toEqual([]);
  expect(polls).toHaveTextContent(/^Sample pollsOff$/);
  expect(lending).toHaveTextContent('Needs your approval1,201 recordsLend kit at an event.');
  expect(old).toHaveTextContent(/^oldRemoved, data kept1,201 records$/);
  expect(screen.getByRole('link', { name: 'old' })).toHaveAttribute('href', '/admin/modules/old');
});

test('one click switches a module on, a double click too, and it says what hosts do next', async () => {
  const { user, replies, writes } = open([sampleLending({ enabled: false })], { [SWITCH]: {} });
  const toggle = await screen.findByRole('switch', { name: 'Sample lending', checked: false });
  expect(screen.queryByText(/^Hosts switch it on/)).toBeNull();

  replies[LIST] = { modules: [sampleLending()] };
  await user.dblClick(toggle);
  expect(await screen.findByText(/^Hosts switch it on for each event/)).toBeVisible();
  await waitFor(() => expect(toggle).toHaveAttribute('aria-busy', 'false'));
  expect(toggle).toBeChecked();
  expect(writes()).toMatchObject([{ line: SWITCH, body: { enabled: true } }]);
});

test('a refused switch goes back, and says why', async () => {
  const { user } = open([sampleLending()], { [SWITCH]: failureReply(400, 'quiz needs it.') });
  await user.click(await screen.findByRole('switch'));
  expect(await screen.findByText('quiz needs it.')).toBeVisible();
  expect(await screen.findByRole('switch', { checked: true })).toBeVisible();
});
