import { Card, EmptyState, PageHeading, Pagination, type FailedMail } from '@foyer-club/shared';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { FailedMailRow } from './failed-mail-row';
import { useAdminDiscardMailMutation, useAdminFailedMailQuery } from './mail-api';
import styles from './mail-page.module.css';
import { ResendButton } from './resend-button';

// A mail that is sent again leaves the list, and comes back by itself if it fails again.
const LIVE = { pollingInterval: 5000 };

export default function MailPage(): ReactNode {
  const [page, setPage] = useState(1);
  const [toDiscard, setToDiscard] = useState<FailedMail>();
  const { data, currentData: failed, error, refetch } = useAdminFailedMailQuery(page, LIVE);
  const [discard] = useAdminDiscardMailMutation();
  const total = data?.total;
  const pageCount = usePageCount({ page, setPage, total, size: PAGE_SIZES.failedMails });

  return (
    <>
      <PageHeading
        title="Mail"
        lead="Mails that have not gone out. Those marked Retrying are tried for about a day."
        actions={Boolean(total) && <ResendButton>Send All Again ({total})</ResendButton>}
      />
      {!failed && !error && <SkeletonRows count={5} />}
      {!failed && error && (
        <LoadFailed prefix="Error fetching mails:" error={error} onRetry={refetch} />
      )}
      {failed?.total === 0 && (
        <EmptyState icon={<MailCheck />} title="No failed mails">
          A mail that the mail server refuses, or cannot be reached for, is listed here with the
          cause.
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
          question="Discard this mail?"
          subject={<bdi>{toDiscard.recipient}</bdi>}
          confirmLabel="Yes, Discard"
          action={() => discard(toDiscard.id).unwrap()}
          onClose={() => setToDiscard(undefined)}
        >
          It will never be sent. This cannot be undone.
        </ConfirmAction>
      )}
    </>
  );
}
