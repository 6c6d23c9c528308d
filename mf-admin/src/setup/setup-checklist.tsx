import { Button, ButtonLink, Card, readFailure, toast } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { useAdminDismissSetupMutation, useAdminSetupQuery } from './setup-api';
import styles from './setup-checklist.module.css';
import { SetupStep } from './setup-step';
import { TestMailStep } from './test-mail-step';

const linkTo = (path: string, label: string): ReactNode => (
  <ButtonLink to={path} variant="secondary" size="sm">
    {label}
  </ButtonLink>
);

/** What a new site still needs. It draws nothing once all is done or an admin dismisses it. */
export function SetupChecklist(): ReactNode {
  const { data: setup } = useAdminSetupQuery();
  const [dismissSetup, { isLoading }] = useAdminDismissSetupMutation();
  if (!setup || setup.dismissed) return null;
  const steps = Object.values(setup.done);
  if (steps.every(Boolean)) return null;

  async function dismiss(): Promise<void> {
    const { error } = await dismissSetup();
    if (error) toast.error(readFailure(error, 'An error occurred').message);
  }

  return (
    <Card as="section" flush aria-label="Set up your site">
      <div className={styles.header}>
        <div>
          <h2>Set up your site</h2>
          <p>{`${steps.filter(Boolean).length} of ${steps.length} done`}</p>
        </div>
        <Button variant="ghost" size="sm" busy={isLoading} onClick={() => void dismiss()}>
          Dismiss
        </Button>
      </div>
      <ol className={styles.steps}>
        <SetupStep
          title="Save your club’s details"
          done={setup.done.details}
          action={linkTo('/admin/club', 'Edit Club')}
        >
          <p>Its name, logo, colour, time zone and About texts.</p>
        </SetupStep>
        <TestMailStep setup={setup} />
        <SetupStep title="Serve the site over HTTPS" done={setup.done.https}>
          <p>
            Phones only open the scanner’s camera over HTTPS. Put the site behind a proxy with a
            certificate, and set <code>PUBLIC_URL</code> to that address. It is now{' '}
            {setup.publicUrl}.
          </p>
        </SetupStep>
        <SetupStep
          title="Create your first event"
          done={setup.done.event}
          action={linkTo('/admin/addEvent', 'Create Event')}
        >
          <p>It starts the countdown on the landing page.</p>
        </SetupStep>
      </ol>
    </Card>
  );
}
