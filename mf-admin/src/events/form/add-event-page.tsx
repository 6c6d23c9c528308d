import { PageHeading, useSearchParams } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { AddEventForm } from './add-event-form';
import { EventLoader } from './event-loader';

/** Add Event. `?from=` names an event to duplicate. */
export default function AddEventPage(): ReactNode {
  const [params] = useSearchParams();
  const originalId = params.get('from');
  const lead = t('It appears on the site as soon as you create it, unless you save it as a draft.');
  return (
    <>
      <PageHeading
        title={t('Add Event')}
        lead={originalId ? `${t('Choose the dates for this copy.')} ${lead}` : lead}
      />
      {originalId ? (
        <EventLoader id={originalId}>
          {(original) => <AddEventForm key={original.id} original={original} />}
        </EventLoader>
      ) : (
        <AddEventForm />
      )}
    </>
  );
}
