import { listReply } from '@foyer-club/shared/internal/samples';
import { renderPage, type RenderedPage, type Replies } from '@foyer-club/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { setImmediate } from 'node:timers/promises';
import DoorPage from '../door/door-page';

export const SAMPLE_EVENTS = [
  { id: 'robots', title: 'Robot night', date: '2027-03-01T15:00:00Z' },
  { id: 'week-1', title: 'Meetup', date: '2027-03-01T22:00:00Z' },
  { id: 'week-2', title: 'Meetup', date: '2027-03-08T22:00:00Z' },
];

beforeEach(async () => {
  await letStorageWork();
  for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  // Otherwise the deletion could take what the next page stores.
  await letStorageWork();
  jest.useFakeTimers({ now: new Date('2027-03-01T15:30:00Z') });
  localStorage.clear();
});

/** IndexedDB works in turns of the real event loop, whatever the fake clock says. */
async function letStorageWork(): Promise<void> {
  for (let turn = 0; turn < 40; turn++) await setImmediate();
}

/** Lets time go by on the fake clock, in steps so that the page draws as it would. */
export async function pass(milliseconds: number): Promise<void> {
  for (let left = milliseconds; left > 0; left -= 100)
    await act(() => jest.advanceTimersByTimeAsync(Math.min(left, 100)).then(letStorageWork));
}

export async function press(name: string): Promise<void> {
  fireEvent.click(screen.getByRole('button', { name }));
  await pass(1);
}

export async function openDoor(replies: Replies = {}): Promise<RenderedPage> {
  const page = renderPage(<DoorPage />, {
    role: 'scanner',
    replies: {
      'GET /events/getEventsForScanner': { data: SAMPLE_EVENTS },
      'GET /door/robots/list': () => listReply([]),
      ...replies,
    },
  });
  await pass(100);
  return page;
}
