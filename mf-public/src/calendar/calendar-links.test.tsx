import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { SubscribeLink } from './subscribe-link';
import TicketCalendarLink from './ticket-calendar-link';

test('a ticket leads to its event’s calendar file', () => {
  renderPage(<TicketCalendarLink ticket={{ eventData: { eventId: 'e1', title: 'Git' } }} />);
  expect(screen.getByRole('link', { name: 'Add to calendar: Git' })).toHaveAttribute(
    'href',
    '/api/events/e1/calendar.ics',
  );
});

test('a visitor can subscribe to the feed, on Android too, or copy its address', () => {
  renderPage(<SubscribeLink />);
  expect(screen.getAllByRole('link').map(({ href }) => href)).toEqual([
    `https://calendar.google.com/calendar/render?cid=webcal%3A%2F%2F${encodeURIComponent(location.host)}%2Fcalendar.ics`,
    `webcal://${location.host}/calendar.ics`,
    `${location.origin}/calendar.ics`,
  ]);
});
