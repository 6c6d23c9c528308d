import { renderPage } from '@foyer-club/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { HolderActions } from './holder-actions';

const LINK = 'https://meet.example.com/robots';
const openTab = jest.fn();
const pass = (ms: number) => act(() => jest.advanceTimersByTime(ms));
const joinButton = () => screen.getByRole('button', { name: 'JOIN MEETING NOW' });

function show({ online = true, meetingLink = online ? LINK : '', justRegistered = true } = {}) {
  const actions = <HolderActions {...{ online, meetingLink, justRegistered }} />;
  renderPage(actions, { url: '/eventDetails', path: '/eventDetails' });
}

beforeEach(() => {
  jest.useFakeTimers();
  window.open = openTab.mockClear();
});
afterEach(() => jest.useRealTimers());

test('three seconds after registering, the holder is taken home', () => {
  show({ online: false });
  pass(2999);
  expect(location.pathname).toBe('/eventDetails');
  pass(1);
  expect(location.pathname).toBe('/');
  expect(openTab).not.toHaveBeenCalled();
});

test('an online event takes two seconds, and opens its meeting in a new tab', () => {
  show();
  pass(1999);
  expect(openTab).not.toHaveBeenCalled();
  pass(1);
  expect(openTab.mock.calls).toEqual([[LINK, '_blank', 'noopener,noreferrer']]);
  expect(location.pathname).toBe('/');
});

test('somebody who has already joined gets no second tab', () => {
  show();
  fireEvent.click(joinButton());
  pass(2000);
  expect(openTab).toHaveBeenCalledTimes(1);
});

test('leaving the page cancels the redirect and the new tab', () => {
  show();
  fireEvent.click(screen.getByRole('link', { name: 'View Ticket' }));
  pass(5000);
  expect(location.pathname).toBe('/myTickets');
  expect(openTab).not.toHaveBeenCalled();
});

test('a holder who comes back stays, and joins when they choose', () => {
  show({ justRegistered: false });
  pass(5000);
  expect(location.pathname).toBe('/eventDetails');
  expect(openTab).not.toHaveBeenCalled();
  fireEvent.click(joinButton());
  expect(openTab).toHaveBeenCalledTimes(1);
});

test('a holder is told when the meeting has no link yet', () => {
  show({ meetingLink: '', justRegistered: false });
  expect(screen.getByText(/has not added the meeting link yet/)).toBeVisible();
  expect(joinButton()).toBeDisabled();
});
