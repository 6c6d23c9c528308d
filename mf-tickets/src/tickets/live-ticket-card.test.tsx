import { sampleTicket } from '@foyer-club/shared/internal/samples';
import { loadWatch } from '@foyer-club/shared/internal';
import { renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { LiveTicketCard } from './live-ticket-card';

const HOUR = 3_600_000;
const inHours = (hours: number) => ({
  date: new Date(Date.now() + hours * HOUR).toISOString(),
  endDate: new Date(Date.now() + (hours + 2) * HOUR).toISOString(),
});

/** The cards, and a stream that says `replies` of the first ticket. */
function show(cards, ...replies: object[]) {
  const events = replies.map(
    (reply) => `data: ${JSON.stringify({ path: '/tickets/t1', ...reply })}\n\n`,
  );
  return renderPage(cards, {
    role: 'user',
    replies: { 'POST /live': () => new Response(events.join('')) },
  });
}

beforeAll(loadWatch);

test('only the tickets that a door may soon scan are watched', async () => {
  const session = (id: string, hours: number) => ({ id, title: id, ...inHours(hours) });
  const events = {
    soon: inHours(20),
    justOver: inHours(-4),
    far: inHours(48),
    longOver: { ...inHours(-48), modules: ['sample'] },
    rehearsed: { ...inHours(48), modules: ['sample'] },
    new: { ...inHours(48), modules: ['sample'] },
    between: {
      date: inHours(-48).date,
      endDate: inHours(48).endDate,
      sessions: [session('first', -48), session('last', 48)],
    },
  };
  const { calls } = show(
    Object.entries(events).map(([id, event]) => (
      <LiveTicketCard
        key={id}
        ticket={sampleTicket({ id }, event)}
        isNew={id === 'new'}
        onGone={jest.fn()}
      />
    )),
  );
  await waitFor(() => expect(calls).toHaveLength(1));
  expect(calls[0].body).toEqual({
    paths: ['/tickets/justOver', '/tickets/rehearsed', '/tickets/soon'],
  });
});

test('a card shows what the stream says, and tells its page of a cancellation', async () => {
  const ticket = sampleTicket({}, inHours(0));
  const onGone = jest.fn();
  show(
    <LiveTicketCard ticket={ticket} onGone={onGone} />,
    { body: { ...ticket, status: 'used', usedAt: ticket.eventData.date } },
    { failure: { status: 500, code: 'server_error', message: '' } },
    { failure: { status: 404, code: 'ticket_not_found', message: '' } },
  );
  expect(screen.getByText('Unused')).toBeVisible();
  expect(await screen.findByText('Used')).toBeVisible();
  expect(onGone).toHaveBeenCalledTimes(1);
});
