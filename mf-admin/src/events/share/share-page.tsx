import { ButtonLink, PageHeading, useSearchParams } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListPath } from '../list/from-list';
import { NoSuchEvent } from '../no-such-event';
import { ShareEvent } from './share-event';

export default function SharePage(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return (
    <>
      <PageHeading
        title={t('Share Event')}
        lead={t('A link for chats, a poster for the corridor and a slide for the lecture hall.')}
        actions={
          <ButtonLink to={useListPath()} variant="secondary">
            <ArrowLeft aria-hidden />
            {t('All Events')}
          </ButtonLink>
        }
      />
      {id ? <ShareEvent eventId={id} /> : <NoSuchEvent />}
    </>
  );
}
