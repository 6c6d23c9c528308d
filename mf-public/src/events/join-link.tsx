import { ButtonLink, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ComponentProps, ReactNode } from 'react';

interface JoinLinkProps extends Omit<ComponentProps<typeof ButtonLink>, 'to' | 'state'> {
  event: ClubEvent;
}

/** An event's registration page, with the event handed over so that it shows at once. */
export function wayToRegistration(
  event: ClubEvent,
  from?: URLSearchParams,
): { to: string; state: ClubEvent } {
  // Navigation state stays in the tab's history after a log-out.
  const state = { ...event };
  delete state.meetingLink;
  const query = new URLSearchParams({ id: event.id });
  for (const [name, value] of from ?? [])
    if (name === 'via' || name === 'code') query.set(name, value);
  return { to: `/eventDetails?${query}`, state };
}

export function joinLabel({ ticketTypes, eventType }: ClubEvent): string {
  const open = ticketTypes.filter(({ state }) => state === 'open');
  if (open.length > 0 && open.every((type) => type.needsApproval))
    return t('Apply', { context: 'to an event' });
  return eventType === 'online' ? t('Join Online') : t('Join Event');
}

export function JoinLink({ event, children, ...look }: JoinLinkProps): ReactNode {
  return (
    <ButtonLink {...look} {...wayToRegistration(event)}>
      {children ?? joinLabel(event)}
    </ButtonLink>
  );
}
