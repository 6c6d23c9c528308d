import type { ClubSetup } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { TestMailForm } from '../mail/test-mail-form';
import { SetupStep } from './setup-step';

export function TestMailStep({ setup }: { setup: ClubSetup }): ReactNode {
  return (
    <SetupStep title={t('Check that mail arrives')} done={setup.done.mail}>
      <p>{t('Sign-up codes and tickets travel by mail.')}</p>
      <TestMailForm goesToFiles={setup.mailGoesToFiles} />
    </SetupStep>
  );
}
