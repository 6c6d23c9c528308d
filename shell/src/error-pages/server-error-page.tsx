import { ButtonLink } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { ErrorPage } from './error-page';

export default function ServerErrorPage(): ReactNode {
  return (
    <ErrorPage
      status={500}
      title="Something Went Wrong"
      message="The problem is on our side. Please try again in a moment."
      action={
        // A full load leaves behind whatever state the failure came from.
        <ButtonLink to="/" size="lg" reloadDocument>
          Back to Home
        </ButtonLink>
      }
    />
  );
}
