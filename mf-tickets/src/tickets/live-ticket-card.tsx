import type { Ticket } from '@foyer-club/shared';
import { loadWatch, serverNow } from '@foyer-club/shared/internal';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TicketCard } from './ticket-card';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** Doors open early, and hosts switch on what comes after an event once it has ended. */
const NEAR = { before: 24 * HOUR_MS, after: 3 * HOUR_MS };
const NOT_FOUND = 404;

interface LiveTicketCardProps {
  ticket: Ticket;
  /** The token of the mailed link that opened it, for a reader who may not be its holder. */
  linkToken?: string;
  /** It was issued on this page, perhaps to one of a crowd. */
  isNew?: boolean;
  /** Called when it has been cancelled. */
  onGone: () => unknown;
}

function isWorthWatching({ eventData }: Ticket, isNew: boolean, now: number): boolean {
  const isNear = (eventData.sessions ?? [eventData]).some(
    ({ date, endDate }) =>
      Date.parse(date) - NEAR.before <= now && now <= Date.parse(endDate) + NEAR.after,
  );
  // Hosts try out what opens at the door days ahead.
  const opensModules = eventData.modules !== undefined && now <= Date.parse(eventData.endDate);
  return isNear || (opensModules && !isNew);
}

function useMinute(): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}

/** A ticket's card, which follows the door while its event is on or near. */
export function LiveTicketCard({
  ticket,
  linkToken,
  isNew = false,
  onGone,
}: LiveTicketCardProps): ReactNode {
  // Kept apart from the fetched ticket, so that a slow fetch cannot take back a scan.
  const [pushed, setPushed] = useState<{ over: Ticket; ticket: Ticket }>();
  const isWatched = isWorthWatching(ticket, isNew, useMinute());
  const path = linkToken ? `/tickets/open/${linkToken}` : `/tickets/${ticket.id}`;
  const reportGone = useEffectEvent(onGone);

  useEffect(() => {
    if (!isWatched) return;
    let isWanted = true;
    let stop: (() => void) | undefined;
    loadWatch().then(
      ({ watch }) => {
        if (!isWanted) return;
        stop = watch(path, (reply) => {
          if ('body' in reply) setPushed({ over: ticket, ticket: reply.body as Ticket });
          else if (reply.failure.status === NOT_FOUND) reportGone();
        });
      },
      // With no network the ticket stays as it was fetched.
      () => undefined,
    );
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [isWatched, path, ticket]);

  const shown = pushed?.over === ticket ? pushed.ticket : ticket;
  return <TicketCard ticket={shown} canCancel={!linkToken} />;
}
