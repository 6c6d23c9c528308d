import { Button, ButtonLink, Card, readFailure, Sentence, toast } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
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
    if (error) toast.error(readFailure(error, t('An error occurred')).message);
  }

  return (
    <Card as="section" flush aria-label={t('Set up your site')}>
      <div className={styles.header}>
        <div>
          <h2>{t('Set up your site')}</h2>
          <p>
            {t('{done} of {all} done', { done: steps.filter(Boolean).length, all: steps.length })}
          </p>
        </div>
        <Button variant="ghost" size="sm" busy={isLoading} onClick={() => void dismiss()}>
          {t('Dismiss')}
        </Button>
      </div>
      <ol className={styles.steps}>
        <SetupStep
          title={t('Save your club’s details')}
          done={setup.done.details}
          action={linkTo('/admin/club', t('Edit Club'))}
        >
          <p>{t('Its name, logo, colour, time zone and About texts.')}</p>
        </SetupStep>
        <TestMailStep setup={setup} />
        <SetupStep title={t('Serve the site over HTTPS')} done={setup.done.https}>
          <p>
            <Sentence
              text={t(
                'Phones only open the scanner’s camera over HTTPS. Put the site behind a proxy with a certificate, and set <code>PUBLIC_URL</code> to that address. It is now {address}.',
                { address: setup.publicUrl },
              )}
              parts={{ code: <code /> }}
            />
          </p>
        </SetupStep>
        <SetupStep
          title={t('Create your first event')}
          done={setup.done.event}
          action={linkTo('/admin/addEvent', t('Create Event'))}
        >
          <p>{t('It starts the countdown on the landing page.')}</p>
        </SetupStep>
      </ol>
    </Card>
  );
}
