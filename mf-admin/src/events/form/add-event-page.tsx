import { Card, PageHeading, toast, useClub, useNavigate } from '@foyer-club/shared';
import { Form, SubmitButton } from '@foyer-club/shared/forms';
import type { ReactNode } from 'react';
import { useAdminCreateEventMutation } from '../events-api';
import { EventFields } from './event-fields';
import { newEventSchema } from './event-schemas';
import { NEW_EVENT, newEventUpload, type EventValues } from './event-values';

export default function AddEventPage(): ReactNode {
  const { currency } = useClub();
  const navigate = useNavigate();
  const [createEvent] = useAdminCreateEventMutation();

  async function create(values: EventValues): Promise<void> {
    await createEvent(newEventUpload(values)).unwrap();
    toast.success('Event created successfully!');
    await navigate('/admin/allEvents');
  }

  return (
    <>
      <PageHeading title="Add Event" lead="It appears on the site as soon as you create it." />
      <Card>
        <Form
          initialValues={NEW_EVENT}
          schema={newEventSchema(currency)}
          onSubmit={create}
          failureMessage="Failed to create event"
        >
          <EventFields>
            <SubmitButton>Create Event</SubmitButton>
          </EventFields>
        </Form>
      </Card>
    </>
  );
}
