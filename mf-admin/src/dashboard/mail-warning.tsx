import { Link } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useAdminMailQueueQuery } from '../mail/mail-api';
import { MailTrouble } from '../mail/mail-trouble';

export function MailWarning(): ReactNode {
  const { data: queue } = useAdminMailQueueQuery(undefined, {
    pollingInterval: 30_000,
    skipPollingIfUnfocused: true,
    refetchOnMountOrArgChange: true,
  });
  return (
    queue && (
      <MailTrouble queue={queue}>
        <Link to="/admin/mail">{t('See the queue')}</Link>
      </MailTrouble>
    )
  );
}
