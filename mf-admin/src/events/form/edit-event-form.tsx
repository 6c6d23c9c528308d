import { Card, toast, useClub, useNavigate, type ClubEvent } from '@foyer-club/shared';
import { Form, SubmitButton } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { usePathAfterSaving } from '../../hub/use-path-after-saving';
import { currencyFor, servesWaitlist } from '../event-state';
import { useAdminUpdateEventMutation } from '../events-api';
import { EventFields } from './event-fields';
import { savedEventSchema } from './event-schemas';
import { changesBetween } from './event-upload';
import { valuesOf, type SavedEventValues } from './event-values';

export function EditEventForm({ event }: { event: ClubEvent }): ReactNode {
  const { timeZone, currency } = useClub();
  const navigate = useNavigate();
  const pathAfter = usePathAfterSaving();
  const [updateEvent] = useAdminUpdateEventMutation();
  // Held still: were it to follow a refetch, seats sold meanwhile would look like the host's edit.
  const [base] = useState(event);
  const [opened] = useState(() => valuesOf(event, timeZone));

  async function update(values: SavedEventValues, _form: unknown, answers: string): Promise<void> {
    // The hint under Capacity has said this already.
    const agreed = servesWaitlist(base) ? `will_seat_waiting ${answers}` : answers;
    const changes = {
      ...changesBetween(opened, values, timeZone),
      base: JSON.stringify(base),
      agreed,
    };
    const { message, data } = await updateEvent({ id: event.id, changes }).unwrap();
    toast.success(message || t('Event updated successfully!'));
    await navigate(pathAfter(data));
  }

  return (
    <Card>
      <Form
        initialValues={opened}
        schema={savedEventSchema(currencyFor(base, currency), timeZone, opened)}
        onSubmit={update}
        failureMessage={t('Failed to update event. Please try again.')}
      >
        <EventFields saved={event}>
          <SubmitButton busyLabel={t('Updating...')}>{t('Update')}</SubmitButton>
        </EventFields>
      </Form>
    </Card>
  );
}
