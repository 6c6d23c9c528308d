import { ButtonLink, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ComponentProps, ReactNode } from 'react';

interface JoinLinkProps extends Omit<ComponentProps<typeof ButtonLink>, 'to' | 'state'> {
  event: ClubEvent;
}

/** Leads to an event's registration page, and hands the event over so that it shows at once. */
export function JoinLink({ event, children, ...look }: JoinLinkProps): ReactNode {
  // Navigation state stays in the tab's history after a log-out.
  const state = { ...event };
  delete state.meetingLink;
  return (
    <ButtonLink {...look} to={`/eventDetails?id=${event.id}`} state={state}>
      {children ?? (event.eventType === 'online' ? t('Join Online') : t('Join Event'))}
    </ButtonLink>
  );
}
