import { Button, Notice, Select, useClub } from '@foyer-club/shared';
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
      <Select label="Event" hideLabel value={id} onChange={({ target }) => onChoose(target.value)}>
        <option value="">Select an Event</option>
        {choices.map(({ id }, index) => (
          <option key={id} value={id} dir="auto">
            {labels[index]}
          </option>
        ))}
      </Select>
      {failure && (
        <Notice tone="danger">
          <p>Error fetching events data: {failure}</p>
          <Button variant="secondary" size="sm" className={styles.retry} onClick={reload}>
            Try again
          </Button>
        </Notice>
      )}
      {event.choices?.length === 0 && <Notice>There is no in-person event to scan for.</Notice>}
    </div>
  );
}
