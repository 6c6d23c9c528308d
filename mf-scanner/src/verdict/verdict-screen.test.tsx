import { renderPage } from '@foyer-club/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { VerdictScreen } from './verdict-screen';

function show(outcome, props = {}) {
  renderPage(<VerdictScreen outcome={{ message: '', ...outcome }} onClose={() => {}} {...props} />);
  return screen.getByRole('region', { name: 'Verdict' });
}

test.each([
  [
    /Collect KWD 1\.250Recorded as paid/,
    { verdict: 'admitted', amountToCollect: 1.25, currency: 'KWD' },
  ],
  [/Paid KWD 1\.250/, { verdict: 'alreadyUsed', amountPaid: 1.25, currency: 'KWD' }],
  [
    /It is for Tour, on March 1, 2027, 8:00 PM/,
    { verdict: 'wrongEvent', eventTitle: 'Tour', eventDate: '2027-03-01T17:00:00Z' },
  ],
  [/Decided offline/, { verdict: 'admitted', isOffline: true }],
  [/^Scan next$/, { verdict: 'admitted', isOffline: false }],
  [/^Scan next$/, { verdict: 'alreadyUsed', amountPaid: 0, currency: 'KWD' }],
  [/cancelled, or never issued/, { verdict: 'notFound' }],
  [/list, which is less than a minute old/, { verdict: 'notFound', listAgeMs: 40_000 }],
  [
    /not on this phone’s list, which is 12 minutes old/,
    { verdict: 'notFound', listAgeMs: 730_000 },
  ],
  [/which is 5 hours old/, { verdict: 'notFound', listAgeMs: 5 * 3_600_000 }],
])('the verdict reads %s', (text, outcome) => {
  expect(show(outcome)).toHaveTextContent(text);
});

test('an admission stays long enough to be undone', () => {
  jest.useFakeTimers();
  const actions = { onUndo: jest.fn(), onClose: jest.fn() };
  show({ verdict: 'admitted' }, actions);
  act(() => jest.advanceTimersByTime(2900));
  fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  expect([actions.onUndo.mock.calls.length, actions.onClose.mock.calls.length]).toEqual([1, 0]);
  act(() => jest.advanceTimersByTime(100));
  expect(actions.onClose).toHaveBeenCalled();
});

test.each([
  [true, { verdict: 'admitted' }, ['quiz']],
  [false, { verdict: 'admitted' }, undefined],
  [false, { verdict: 'admitted', isOffline: true }, ['quiz']],
  [false, { verdict: 'unanswered' }, ['quiz']],
])('room for fills is %s for %j at an event with %j', (hasRoom, outcome, modules) => {
  const slots = [{ slot: 'door-verdict', component: './fill.tsx', access: 'anyone' }];
  renderPage(<VerdictScreen outcome={outcome} event={{ id: 'e1', modules }} onClose={() => {}} />, {
    modules: [{ name: 'quiz', perEvent: { title: 'Quiz' }, slots }],
  });
  expect(document.querySelector('.fills') !== null).toBe(hasRoom);
});
