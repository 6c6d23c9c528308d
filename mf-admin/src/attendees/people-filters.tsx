import { Select, type AttendeeList, type ClubEvent } from '@foyer-club/shared';
import { formatDigits } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { hasTypeChoice, SessionOptions, takesApplications, TypeOptions } from './shapes';
import { ANY_SESSION, groups, type Group, type PeopleView } from './use-people-view';

interface PeopleFiltersProps {
  event: ClubEvent;
  view: PeopleView;
  list: AttendeeList | undefined;
}

/** Only those that this event has a use for. */
export function PeopleFilters({ event, view, list }: PeopleFiltersProps): ReactNode {
  const { show, ticketTypeId = '', sessionId = ANY_SESSION, change } = view;
  const counts = list && { ...list.counts, applicants: list.applicants };
  const hasApplicants = takesApplications(event) || show === 'applicants' || !!list?.applicants;
  const offered = Object.entries(groups()).filter(
    ([group]) => group !== 'applicants' || hasApplicants,
  );
  const listsHolders = show !== 'waiting' && show !== 'applicants';

  return (
    <>
      <Select
        label={t('Show')}
        hideLabel
        value={show}
        onChange={(e) => change('show', e.target.value)}
      >
        {offered.map(([group, label]) => (
          <option key={group} value={group}>
            {label}
            {counts && ` (${formatDigits(counts[group as Group])})`}
          </option>
        ))}
      </Select>
      {hasTypeChoice(event) && (
        <Select
          label={t('Ticket Type')}
          hideLabel
          value={ticketTypeId}
          onChange={(e) => change('type', e.target.value)}
        >
          <option value="">{t('Every type')}</option>
          <TypeOptions event={event} />
        </Select>
      )}
      {listsHolders && event.sessions.length > 0 && (
        <Select
          label={t('Session')}
          hideLabel
          value={sessionId}
          onChange={(e) => change('session', e.target.value)}
        >
          <option value={ANY_SESSION}>{t('Any session')}</option>
          <SessionOptions event={event} />
        </Select>
      )}
    </>
  );
}
