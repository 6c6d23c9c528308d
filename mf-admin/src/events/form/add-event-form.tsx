import { Card, toast, useClub, useNavigate, type ClubEvent } from '@foyer-club/shared';
import { Form } from '@foyer-club/shared/forms';
import { useRefreshSession, useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useRef, type ReactNode } from 'react';
import { usePathAfterSaving } from '../../hub/use-path-after-saving';
import { useAdminCreateEventMutation } from '../events-api';
import { CreateButtons } from './create-buttons';
import { EventFields } from './event-fields';
import { newEventSchema } from './event-schemas';
import { newEventUpload } from './event-upload';
import { copyOf, NEW_EVENT, type EventValues } from './event-values';
import type { AfterCreating } from './just-created';

/** Starts empty, or from the `original` that is being duplicated. */
export function AddEventForm({ original }: { original?: ClubEvent }): ReactNode {
  const club = useClub();
  const { role } = useUser();
  const refreshSession = useRefreshSession();
  const navigate = useNavigate();
  const pathAfter = usePathAfterSaving();
  const [createEvent] = useAdminCreateEventMutation();
  // Not among the values, where it would outlast a refusal and turn Create Event into a draft too.
  const asDraft = useRef(false);

  async function create(typed: EventValues): Promise<void> {
    const values: EventValues = asDraft.current ? { ...typed, visibility: 'draft' } : typed;
    const coverFrom = original && values.storedCover && !values.coverImage ? original.id : null;
    const { data } = await createEvent({
      ...newEventUpload(values, club.timeZone),
      coverFrom,
      modulesFrom: original?.modules && original.id,
    }).unwrap();
    // Their first event makes somebody a host, which the hub's guard reads in the session.
    if (role !== 'admin') await refreshSession();
    toast.success(
      data.visibility === 'draft' ? t('Saved as a draft.') : t('Event created successfully!'),
    );
    await navigate(pathAfter(data), { state: { createdId: data.id } satisfies AfterCreating });
  }

  async function saveAsDraft(submit: () => Promise<unknown>): Promise<void> {
    asDraft.current = true;
    await submit();
    asDraft.current = false;
  }

  return (
    <Card>
      <Form
        initialValues={original ? copyOf(original, club) : NEW_EVENT}
        schema={newEventSchema(club.currency, club.timeZone)}
        onSubmit={create}
        failureMessage={t('Failed to create event')}
      >
        {({ submitForm }) => (
          <EventFields>
            <CreateButtons onDraft={() => void saveAsDraft(submitForm)} />
          </EventFields>
        )}
      </Form>
    </Card>
  );
}
