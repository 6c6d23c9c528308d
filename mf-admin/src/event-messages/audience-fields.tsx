import { readFailure, type ClubEvent } from '@foyer-club/shared';
import { SelectField, useFormikContext } from '@foyer-club/shared/forms';
import { plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LIVE } from '../attendees/attendees-api';
import { SessionOptions, takesApplications, TypeOptions } from '../attendees/shapes';
import { TypeSelect } from '../attendees/type-field';
import { useAdminAudienceQuery, type Audience } from './event-messages-api';
import styles from './messages-tab.module.css';

export const groups = (): Record<Audience['group'], string> => ({
  holders: t('Ticket holders'),
  arrived: t('Those who came'),
  notArrived: t('Those who did not come'),
  waiting: t('The waitlist'),
  applicants: t('Undecided applicants'),
  everybody: t('Everybody, with a ticket or still hoping for one'),
});

const isAboutArrival = ({ group }: Audience): boolean =>
  group === 'arrived' || group === 'notArrived';

/** Without what its fields no longer show. */
export const audienceIn = (values: Audience): Audience => ({
  group: values.group,
  ticketTypeId: values.ticketTypeId || undefined,
  sessionId: (isAboutArrival(values) && values.sessionId) || undefined,
});

export function AudienceFields({ event }: { event: ClubEvent }): ReactNode {
  const { values } = useFormikContext<Audience>();
  const { currentData, error } = useAdminAudienceQuery(
    { id: event.id, ...audienceIn(values) },
    LIVE,
  );
  const offered = Object.entries(groups()).filter(
    ([group]) => group !== 'applicants' || takesApplications(event),
  );

  function wordCount(): string {
    if (!currentData)
      return error
        ? readFailure(error, t('The site cannot be reached.')).message
        : t('Counting...');
    if (currentData.recipients === 0) return t('Nobody would get this message.');
    return plural(
      currentData.recipients,
      'This message will go to {count} person.',
      'This message will go to {count} people.',
    );
  }

  return (
    <>
      <div className={styles.audience}>
        <SelectField name="group" label={t('Recipients')}>
          {offered.map(([group, label]) => (
            <option key={group} value={group}>
              {label}
            </option>
          ))}
        </SelectField>
        <TypeSelect event={event}>
          <option value="">{t('Every type')}</option>
          <TypeOptions event={event} />
        </TypeSelect>
        {isAboutArrival(values) && event.sessions.length > 0 && (
          <SelectField name="sessionId" label={t('Session')}>
            <option value="">{t('Any session')}</option>
            <SessionOptions event={event} />
          </SelectField>
        )}
      </div>
      <p role="status" className={styles.count}>
        {wordCount()}
      </p>
    </>
  );
}
