import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { NameSearch } from './name-search';

const guest = (name, more = {}) => ({
  id: name,
  name,
  hash: '',
  price: 0,
  currency: 'KWD',
  ...more,
});
const used = { scanId: 's1', at: '2020-03-01T15:05:00Z', by: 'Dana' };
const GUESTS = [guest('<b>Sara Ali', { price: 1.25 }), guest('Omar Ali', { price: 2, used })];

async function search(tickets, text) {
  const actions = { onCheckIn: jest.fn(), onUndo: jest.fn() };
  const { user } = renderPage(<NameSearch tickets={tickets} {...actions} />);
  await user.click(screen.getByRole('button', { name: 'Find by name' }));
  await user.keyboard(text);
  return { user, ...actions };
}

test('a volunteer sees who has come and who owes, and checks somebody in', async () => {
  const { user, onCheckIn } = await search(GUESTS, 'ali');
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    '<b>Sara AliUnusedTo pay KWD 1.250Check in',
    'Omar AliUsedPaid KWD 2.000Scanned on March 1, 2020, 6:05 PM by DanaUndo',
  ]);
  await user.click(screen.getByRole('button', { name: 'Check in' }));
  expect(onCheckIn.mock.calls).toEqual([[GUESTS[0]]]);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a volunteer undoes a check-in, once even with a double tap', async () => {
  const { user, onUndo } = await search(GUESTS, 'omar');
  await user.dblClick(screen.getByRole('button', { name: 'Undo' }));
  expect(onUndo.mock.calls).toEqual([[GUESTS[1]]]);
  expect(screen.getByRole('dialog')).toBeVisible();
});

test('of 5,000 names, only the first matches are drawn', async () => {
  const { user } = await search(
    Array.from({ length: 5000 }, (_, n) => guest(`Guest ${n}`)),
    'gu',
  );
  expect(screen.getByText('The first 20 of 5,000 matches. Keep typing.')).toBeVisible();
  expect(screen.getAllByRole('listitem')).toHaveLength(20);
  await user.keyboard(' 4999');
  expect(screen.getByRole('listitem')).toHaveTextContent('Guest 4999');
});

test.each([
  [/There is no list yet/, undefined],
  [/Nobody has a ticket/, []],
  [/Nobody on the list has that name/, GUESTS],
])('with nothing to show, the sheet says %s', async (message, tickets) => {
  await search(tickets, 'zed');
  expect(screen.getByText(message)).toBeVisible();
});

test('namesakes show the end of their codes and when they registered', async () => {
  const registeredAt = '2027-03-01T15:05:00Z';
  const twins = ['ab12', 'cd34'].map((id) => guest('Omar Ali', { id, codeEnd: id, registeredAt }));
  await search([...twins, guest('Omar Saleh', { codeEnd: 'ef56', registeredAt })], 'omar');
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    'Omar AliCode ends in AB12Registered March 1, 2027, 6:05 PMUnusedFreeCheck in',
    'Omar AliCode ends in CD34Registered March 1, 2027, 6:05 PMUnusedFreeCheck in',
    'Omar SalehUnusedFreeCheck in',
  ]);
});
