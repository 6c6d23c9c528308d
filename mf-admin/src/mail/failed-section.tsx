import { Card, EmptyState, Pagination, type FailedMail } from '@foyer-club/shared';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { FailedMailRow } from './failed-mail-row';
import { LIVE, useAdminDiscardMailMutation, useAdminFailedMailQuery } from './mail-api';
import styles from './mail-page.module.css';
import { ResendButton } from './resend-button';

export function FailedSection(): ReactNode {
  const [page, setPage] = useState(1);
  const [toDiscard, setToDiscard] = useState<FailedMail>();
  const { data, currentData: failed, error, refetch } = useAdminFailedMailQuery(page, LIVE);
  const [discard] = useAdminDiscardMailMutation();
  const total = data?.total;
  const pageCount = usePageCount({ page, setPage, total, size: PAGE_SIZES.failedMails });

  return (
    <section className={styles.section} aria-label={t('Failed mails')}>
      <div className={styles.heading}>
        <h2>{t('Failed mails')}</h2>
        {Boolean(total) && (
          <ResendButton>{t('Send All Again ({total})', { total: total ?? 0 })}</ResendButton>
        )}
      </div>
      {!failed && !error && <SkeletonRows count={5} />}
      {!failed && error && (
        <LoadFailed prefix={t('Error fetching mails:')} error={error} onRetry={refetch} />
      )}
      {failed?.total === 0 && (
        <EmptyState icon={<MailCheck />} title={t('No failed mails')}>
          {t(
            'A mail that the mail server refuses, or cannot be reached for, is listed here with the cause.',
          )}
        </EmptyState>
      )}
      {failed && failed.total > 0 && (
        <Card flush>
          <ul className={styles.list}>
            {failed.data.map((mail) => (
              <FailedMailRow key={mail.id} mail={mail} onDiscard={() => setToDiscard(mail)} />
            ))}
          </ul>
        </Card>
      )}
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {toDiscard && (
        <ConfirmAction
          question={t('Discard this mail?')}
          subject={<bdi>{toDiscard.recipient}</bdi>}
          confirmLabel={t('Yes, Discard')}
          action={() => discard(toDiscard.id).unwrap()}
          onClose={() => setToDiscard(undefined)}
        >
          {t('It will never be sent. This cannot be undone.')}
        </ConfirmAction>
      )}
    </section>
  );
}
