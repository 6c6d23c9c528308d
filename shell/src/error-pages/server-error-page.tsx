import { ButtonLink } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ErrorPage } from './error-page';

export default function ServerErrorPage(): ReactNode {
  return (
    <ErrorPage
      status={500}
      title={t('Something Went Wrong')}
      message={t('The problem is on our side. Please try again in a moment.')}
      action={
        // A full load leaves behind whatever state the failure came from.
        <ButtonLink to="/" size="lg" reloadDocument>
          {t('Back to Home')}
        </ButtonLink>
      }
    />
  );
}
