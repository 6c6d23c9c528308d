import { Card, toast, useClub, useNavigate, type ClubEvent } from '@foyer-club/shared';
import { Form, SubmitButton } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { usePathAfterSaving } from '../../hub/use-path-after-saving';
import { useAdminCreateEventMutation } from '../events-api';
import { EventFields } from './event-fields';
import { newEventSchema } from './event-schemas';
import { copyOf, NEW_EVENT, newEventUpload, type EventValues } from './event-values';

/** Starts empty, or from the `original` that is being duplicated. */
export function AddEventForm({ original }: { original?: ClubEvent }): ReactNode {
  const { currency } = useClub();
  const navigate = useNavigate();
  const pathAfter = usePathAfterSaving();
  const [createEvent] = useAdminCreateEventMutation();

  async function create(values: EventValues): Promise<void> {
    const coverFrom = original && !values.coverImage ? original.id : null;
    const { data } = await createEvent({ ...newEventUpload(values), coverFrom }).unwrap();
    toast.success(t('Event created successfully!'));
    await navigate(pathAfter(data));
  }

  return (
    <Card>
      <Form
        initialValues={original ? copyOf(original, currency) : NEW_EVENT}
        schema={newEventSchema(currency, { hasCover: original !== undefined })}
        onSubmit={create}
        failureMessage={t('Failed to create event')}
      >
        <EventFields cover={original?.coverImage}>
          <SubmitButton>{t('Create Event')}</SubmitButton>
        </EventFields>
      </Form>
    </Card>
  );
}
