import { useSearchParams, type ClubEvent } from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { nearestSession, pageIn } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useState } from 'react';
import type { AttendeeFilter } from './attendees-api';

export type Group = AttendeeFilter | 'applicants';

export const groups = (): Record<Group, string> => ({
  all: t('All'),
  arrived: t('Arrived'),
  notArrived: t('Not arrived'),
  walkIns: t('Walk-ins'),
  waiting: t('Waiting'),
  applicants: t('Applicants'),
});

export const ANY_SESSION = 'any';

export interface PeopleView {
  show: Group;
  ticketTypeId?: string;
  /** The session that arrivals and check-ins are about. */
  sessionId?: string;
  page: number;
  /** Any change but of the page goes back to the first. */
  change: (name: 'show' | 'type' | 'session' | 'page', value: string) => void;
}

/** Which of an event's people are listed. It is kept in the address, for reload, Back and links. */
export function usePeopleView({ ticketTypes, sessions }: ClubEvent): PeopleView {
  const [params, setParams] = useSearchParams();
  const [now] = useState(serverNow);
  const timed = sessions.map(({ id, date, endDate }) => ({
    id,
    startsAt: Date.parse(date),
    endsAt: Date.parse(endDate),
  }));
  const asked = params.get('session');
  const session = timed.find(({ id }) => id === asked) ?? nearestSession(timed, now);

  return {
    show: (Object.keys(groups()) as Group[]).find((known) => known === params.get('show')) ?? 'all',
    ticketTypeId: ticketTypes.find(({ id }) => id === params.get('type'))?.id,
    sessionId: asked === ANY_SESSION ? undefined : session?.id,
    page: pageIn(params),
    change(name, value) {
      const next = new URLSearchParams(params);
      next.delete('page');
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: true });
    },
  };
}
