import { PageHeading, Select, type ClubEvent } from '@foyer-club/shared';
import { useState, type ReactNode } from 'react';
import { AddEventLink } from '../add-event-link';
import { DeleteEventDialog } from './delete-event-dialog';
import { EventGrid } from './event-grid';
import { FILTERS, useListView } from './use-list-view';

export default function AllEventsPage(): ReactNode {
  const { status, setStatus } = useListView();
  const [toDelete, setToDelete] = useState<ClubEvent>();

  const filter = (
    <Select label="Filter" value={status} onChange={({ target }) => setStatus(target.value)}>
      {FILTERS.map((choice) => (
        <option key={choice.status} value={choice.status}>
          {choice.label}
        </option>
      ))}
    </Select>
  );

  return (
    <>
      <PageHeading
        title="All Events"
        actions={
          <>
            {filter}
            <AddEventLink />
          </>
        }
      />
      <EventGrid onDelete={setToDelete} />
      {toDelete && <DeleteEventDialog event={toDelete} onClose={() => setToDelete(undefined)} />}
    </>
  );
}
