import { Button, Notice, Select, useClub } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './event-picker.module.css';
import { labelEvents } from './label-events';
import type { DoorEvent } from './use-door-event';

interface EventPickerProps {
  event: DoorEvent;
  onChoose: (id: string) => void;
}

export function EventPicker({ event, onChoose }: EventPickerProps): ReactNode {
  const { timeZone } = useClub();
  const { id, choices = [], failure, reload } = event;
  const labels = labelEvents(choices, timeZone);

  return (
    <div className={styles.picker}>
      <Select
        label={t('Event')}
        hideLabel
        value={id}
        onChange={({ target }) => onChoose(target.value)}
      >
        <option value="">{t('Select an Event')}</option>
        {choices.map(({ id }, index) => (
          <option key={id} value={id} dir="auto">
            {labels[index]}
          </option>
        ))}
      </Select>
      {failure && (
        <Notice tone="danger">
          <p>{t('Error fetching events data: {message}', { message: failure })}</p>
          <Button variant="secondary" size="sm" className={styles.retry} onClick={reload}>
            {t('Try again')}
          </Button>
        </Notice>
      )}
      {event.choices?.length === 0 && (
        <Notice>{t('There is no in-person event to scan for.')}</Notice>
      )}
    </div>
  );
}
