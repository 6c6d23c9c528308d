import { ButtonLink, useClub, type ClubEvent } from '@foyer-club/shared';
import {
  FormRow,
  ImageField,
  SelectField,
  TextAreaField,
  TextField,
} from '@foyer-club/shared/forms';
import { EVENT_TYPES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { type ReactNode } from 'react';
import { nameEventType } from '../event-type-labels';
import { useListPath } from '../list/from-list';
import { DateField } from './date-field';
import styles from './event-fields.module.css';
import { capacityHint, priceHint } from './event-hints';
import { MoreOptions } from './more-options';
import { PlaceField } from './place-field';
import { RegistrationFields } from './registration-fields';

interface EventFieldsProps {
  /** The event being edited. */
  saved?: ClubEvent;
  /** The stored cover that stays unless another is chosen. */
  cover?: string;
  /** The submit button. */
  children: ReactNode;
}

/** The inside of the Add Event and Edit Event forms. */
export function EventFields({
  saved,
  cover = saved?.coverImage,
  children,
}: EventFieldsProps): ReactNode {
  const club = useClub();
  const listPath = useListPath();

  return (
    <div className={styles.columns}>
      <ImageField
        name="coverImage"
        label={t('Cover Image')}
        hint={
          saved
            ? t(
                'PNG or JPG no bigger than 800px width and height is enough. A larger one works too.',
              )
            : t('PNG or JPG. Event cards show it at 16:9.')
        }
        currentUrl={cover && `/uploads/eventsImage/${cover}?w=960`}
      />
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
        <FormRow>
          <DateField
            name="date"
            label={t('Date and Time')}
            hint={t('In the club’s time zone, {zone}.', {
              zone: club.timeZone.replaceAll('_', ' '),
            })}
          />
          <DateField
            name="endDate"
            label={t('End Time')}
            hint={t('Three hours after the start, if empty.')}
          />
        </FormRow>
        <TextAreaField name="description" label={t('Description')} />
        <PlaceField />
        <FormRow>
          <TextField
            name="price"
            label={t('Price')}
            hint={priceHint(club.currency, saved)}
            inputMode="decimal"
          />
          <TextField
            name="capacity"
            label={t('Capacity')}
            hint={saved && capacityHint(saved)}
            inputMode="numeric"
          />
          {saved && (
            <TextField
              name="availableTickets"
              label={t('Available Tickets')}
              hint={t('Lower it to hold seats back.')}
              inputMode="numeric"
            />
          )}
        </FormRow>
        <RegistrationFields />
        <MoreOptions savedSlug={saved?.slug} />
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
