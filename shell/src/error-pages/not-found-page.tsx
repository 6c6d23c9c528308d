import { ButtonLink } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ErrorPage } from './error-page';

export default function NotFoundPage(): ReactNode {
  return (
    <ErrorPage
      status={404}
      title={t('Oops! Page Not Found')}
      message={t('The page you are looking for does not exist')}
      action={
        <ButtonLink to="/" size="lg">
          {t('Back to Home')}
        </ButtonLink>
      }
    />
  );
}
