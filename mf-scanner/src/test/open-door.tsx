import { renderPage, type RenderedPage, type Replies } from '@foyer-club/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import DoorPage from '../door/door-page';

export const SAMPLE_EVENTS = [
  { id: 'robots', title: 'Robot night', date: '2027-03-01T15:00:00Z' },
  { id: 'week-1', title: 'Meetup', date: '2027-03-01T22:00:00Z' },
  { id: 'week-2', title: 'Meetup', date: '2027-03-08T22:00:00Z' },
];

beforeEach(() => {
  jest.useFakeTimers({ now: new Date('2027-03-01T15:30:00Z') });
  localStorage.clear();
});

/** Lets time go by on the fake clock, in steps so that the page draws as it would. */
export async function pass(milliseconds: number): Promise<void> {
  for (let left = milliseconds; left > 0; left -= 100)
    await act(() => jest.advanceTimersByTimeAsync(Math.min(left, 100)));
}

export async function press(name: string): Promise<void> {
  fireEvent.click(screen.getByRole('button', { name }));
  await pass(1);
}

export async function openDoor(replies: Replies = {}): Promise<RenderedPage> {
  const page = renderPage(<DoorPage />, {
    role: 'scanner',
    replies: { 'GET /events/getEventsForScanner': { data: SAMPLE_EVENTS }, ...replies },
  });
  await pass(100);
  return page;
}
