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

/** An application holds no seat, so a full event still takes them. */
export function takesOnlyApplications({ ticketTypes, registrationState }: ClubEvent): boolean {
  const sought = registrationState === 'full' ? 'full' : 'open';
  const offered = ticketTypes.filter(({ state }) => state === sought);
  return offered.length > 0 && offered.every((type) => type.needsApproval);
}

export function joinLabel(event: ClubEvent): string {
  if (takesOnlyApplications(event)) return t('Apply', { context: 'to an event' });
  return event.eventType === 'online' ? t('Join Online') : t('Join Event');
}

export function JoinLink({ event, children, ...look }: JoinLinkProps): ReactNode {
  return (
    <ButtonLink {...look} {...wayToRegistration(event)}>
      {children ?? joinLabel(event)}
    </ButtonLink>
  );
}
