import { sampleTicket } from '@foyer-club/shared/internal/samples';
import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { TicketCard } from './ticket-card';

const slots = [{ slot: 'ticket-admitted', component: './fill.tsx', access: ['user'] }];
const modules = [{ name: 'quiz', perEvent: { title: 'Quiz' }, slots }];
const SCANNED = { status: 'used', usedAt: '2020-01-01T10:00:00.000Z' };
const session = (endDate) => ({ id: 's', name: 'Day', date: endDate, endDate, admitted: true });

function open(role, changes, eventChanges = {}) {
  const ticket = sampleTicket(changes);
  const eventData = { ...ticket.eventData, modules: ['quiz'], ...eventChanges };
  renderPage(<TicketCard ticket={{ ...ticket, eventData }} />, { role, modules });
}

const code = () => screen.getByAltText(/^QR code for/);
const opened = () => screen.queryByRole('region', { name: 'Take part' });

test.each([
  ['was not scanned', 'user', {}, {}],
  ['is to an event without the module', 'user', SCANNED, { modules: undefined }],
  ['is a guest’s', undefined, { ...SCANNED, isGuest: true }, {}],
])('nothing opens on a ticket that %s', (_, role, changes, eventChanges) => {
  open(role, changes, eventChanges);
  expect(opened()).toBeNull();
  expect(code()).toBeVisible();
});

test.each([
  ['folded away during its session', '2099-01-01T10:00:00.000Z', true],
  ['shown again for the next', '2020-01-01T12:00:00.000Z', false],
])('the code of a series is %s', (_, endDate, isFolded) => {
  open('user', { usedAt: SCANNED.usedAt }, { sessions: [session(endDate)] });
  expect(opened()).toBeVisible();
  expect(code().closest('details') !== null).toBe(isFolded);
});

test('somebody who is signed out is offered log-in', () => {
  open(undefined, SCANNED);
  expect(screen.getByRole('link', { name: 'Log in to take part' })).toBeVisible();
  expect(code()).not.toBeVisible();
});
