import { ButtonLink } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { ErrorPage } from './error-page';

export default function NotFoundPage(): ReactNode {
  return (
    <ErrorPage
      status={404}
      title="Oops! Page Not Found"
      message="The page you are looking for does not exist"
      action={
        <ButtonLink to="/" size="lg">
          Back to Home
        </ButtonLink>
      }
    />
  );
}
