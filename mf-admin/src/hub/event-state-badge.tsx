import { Badge, type ClubEvent } from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useState, type ComponentProps, type ReactNode } from 'react';

type Tone = ComponentProps<typeof Badge>['tone'];

function describeState(event: ClubEvent, now: number): [string, Tone] {
  if (event.visibility === 'draft') return [t('Draft'), 'warning'];
  if (Date.parse(event.endDate) <= now) return [t('Over'), 'neutral'];
  switch (event.registrationState) {
    case 'notYet':
      return [t('Not open yet'), 'neutral'];
    case 'open':
      return [t('Registration open'), 'success'];
    case 'full':
      return [t('Full'), 'accent'];
    case 'ended':
      return [t('Registration closed'), 'neutral'];
  }
}

/** Where an event stands, for those who run it. */
export function EventStateBadge({ event }: { event: ClubEvent }): ReactNode {
  const [now] = useState(serverNow);
  const [state, tone] = describeState(event, now);
  return (
    <>
      <Badge tone={tone}>{state}</Badge>
      {event.visibility === 'unlisted' && <Badge>{t('Unlisted')}</Badge>}
    </>
  );
}
