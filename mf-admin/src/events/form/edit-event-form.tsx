import { Card, toast, useClub, useNavigate, type ClubEvent } from '@foyer-club/shared';
import { Form, SubmitButton } from '@foyer-club/shared/forms';
import { useState, type ReactNode } from 'react';
import { useAdminUpdateEventMutation } from '../events-api';
import { useListPath } from '../list/from-list';
import { EventFields } from './event-fields';
import { savedEventSchema } from './event-schemas';
import { changesBetween, valuesOf, type SavedEventValues } from './event-values';

export function EditEventForm({ event }: { event: ClubEvent }): ReactNode {
  const { timeZone } = useClub();
  const navigate = useNavigate();
  const listPath = useListPath();
  const [updateEvent] = useAdminUpdateEventMutation();
  // Held still: were it to follow a refetch, seats sold meanwhile would look like the admin's edit.
  const [opened] = useState(() => valuesOf(event, timeZone));

  async function update(values: SavedEventValues): Promise<void> {
    const changes = changesBetween(opened, values);
    const { message } = await updateEvent({ id: event.id, changes }).unwrap();
    toast.success(message || 'Event updated successfully!');
    await navigate(listPath);
  }

  return (
    <Card>
      <Form
        initialValues={opened}
        schema={savedEventSchema(event.currency)}
        onSubmit={update}
        failureMessage="Failed to update event. Please try again."
      >
        <EventFields saved={event}>
          <SubmitButton busyLabel="Updating...">Update</SubmitButton>
        </EventFields>
      </Form>
    </Card>
  );
}
