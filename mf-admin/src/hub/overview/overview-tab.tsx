import { Skeleton, Slot } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useAdminAttendanceQuery } from '../../attendance/attendance-api';
import { Section } from '../../attendance/section';
import { hasTypeChoice } from '../../attendees/shapes';
import { useAdminEventSharingQuery } from '../../events/share/share-api';
import { CopyField } from '../../panel/copy-field';
import { LoadFailed } from '../../panel/load-failed';
import { useHubEvent } from '../hub-event';
import { EventModules } from '../modules/event-modules';
import { AddStaffDialog } from '../team/add-staff-dialog';
import { Team } from '../team/team';
import { Attention } from './attention';
import { Figures } from './figures';
import styles from './overview.module.css';
import { TypeFigures } from './type-figures';

function ShareLink(): ReactNode {
  const { id, visibility } = useHubEvent();
  const { currentData: sharing, error, refetch } = useAdminEventSharingQuery(id);
  const note =
    visibility === 'draft'
      ? t('The link works once the event is published.')
      : t('A poster and a slide are under Share.');
  return (
    <Section title={t('Spread the word')} note={note}>
      {sharing && <CopyField key={sharing.link} label={t('Link to share')} text={sharing.link} />}
      {!sharing && !error && <Skeleton height="5rem" />}
      {error && (
        <LoadFailed prefix={t('Error fetching events data:')} error={error} onRetry={refetch} />
      )}
    </Section>
  );
}

export default function OverviewTab(): ReactNode {
  const event = useHubEvent();
  const door = useAdminAttendanceQuery({ eventId: event.id }, { refetchOnFocus: true });
  const [adding, setAdding] = useState(false);
  const addStaff = (): void => setAdding(true);
  return (
    <div className={styles.overview}>
      <Figures event={event} attendance={door.currentData} />
      {door.error && (
        <LoadFailed
          prefix={t('Error fetching attendance:')}
          error={door.error}
          onRetry={door.refetch}
        />
      )}
      <Attention conflicts={door.currentData?.conflicts.length ?? 0} onAddStaff={addStaff} />
      {hasTypeChoice(event) && <TypeFigures event={event} />}
      <div className={styles.pair}>
        <ShareLink />
        <Team onAdd={addStaff} />
      </div>
      <EventModules />
      <Slot name="event-hub" props={{ event }} />
      {adding && <AddStaffDialog onClose={() => setAdding(false)} />}
    </div>
  );
}
