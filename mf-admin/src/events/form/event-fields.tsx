import { ButtonLink, type ClubEvent } from '@foyer-club/shared';
import { SelectField, TextField } from '@foyer-club/shared/forms';
import { EVENT_TYPES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { type ReactNode } from 'react';
import { nameEventType } from '../event-type-labels';
import { useListPath } from '../list/from-list';
import { CoverField } from './cover-field';
import { DescriptionField } from './description-field';
import styles from './event-fields.module.css';
import { PlaceField } from './place-field';
import { RegistrationFold } from './registration-fold';
import { ScheduleFields } from './sessions/schedule-fields';
import { SeatFields } from './ticket-types/seat-fields';
import { TicketsFold } from './ticket-types/tickets-fold';
import { VisibilityFold } from './visibility-fold';

interface EventFieldsProps {
  /** The event being edited. */
  saved?: ClubEvent;
  /** The buttons that save. */
  children: ReactNode;
}

/** The inside of the Add Event and Edit Event forms. */
export function EventFields({ saved, children }: EventFieldsProps): ReactNode {
  const listPath = useListPath();

  return (
    <div className={styles.columns}>
      <CoverField saved={saved} />
      <div className={styles.details}>
        {!saved && (
          <SelectField
            name="eventType"
            label={t('Event Type')}
            clears={['location', 'meetingLink']}
          >
            {EVENT_TYPES.map((type) => (
              <option key={type} value={type}>
                {nameEventType(type)}
              </option>
            ))}
          </SelectField>
        )}
        <TextField name="title" label={t('Title')} autoComplete="off" />
        <ScheduleFields />
        <DescriptionField />
        <PlaceField />
        <SeatFields saved={saved} />
        <div className={styles.folds}>
          <TicketsFold saved={saved} />
          <RegistrationFold />
          <VisibilityFold saved={saved} />
        </div>
        <div className={styles.actions}>
          <ButtonLink to={listPath} variant="ghost">
            {t('Cancel')}
          </ButtonLink>
          {children}
        </div>
      </div>
    </div>
  );
}
