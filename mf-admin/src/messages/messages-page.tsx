import { Card, EmptyState, PageHeading, Pagination, type ContactMessage } from '@foyer-club/shared';
import { PAGE_SIZES, plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { MessageRow } from './message-row';
import { useAdminDeleteMessageMutation, useAdminInboxQuery } from './messages-api';
import styles from './messages-page.module.css';

const size = PAGE_SIZES.contactMessages;

export default function MessagesPage(): ReactNode {
  const [page, setPage] = useState(1);
  const [toDelete, setToDelete] = useState<ContactMessage>();
  const { data: inbox, currentData, error, refetch } = useAdminInboxQuery(page);
  const [deleteMessage] = useAdminDeleteMessageMutation();
  const pageCount = usePageCount({ page, setPage, total: inbox?.total, size });

  function showInbox(): ReactNode {
    if (!currentData) {
      if (!error) return <SkeletonRows count={5} />;
      return <LoadFailed prefix={t('Error fetching messages:')} error={error} onRetry={refetch} />;
    }
    if (currentData.total === 0) {
      return (
        <EmptyState title={t('No messages yet')}>
          {t(
            'What visitors send through the contact form arrives here, and in every admin’s mail.',
          )}
        </EmptyState>
      );
    }
    return (
      <Card flush>
        <ul className={styles.list}>
          {currentData.data.map((message) => (
            <MessageRow key={message.id} message={message} onDelete={() => setToDelete(message)} />
          ))}
        </ul>
      </Card>
    );
  }

  const unread = inbox?.unread
    ? ` ${plural(inbox.unread, '{count} unread.', '{count} unread.')}`
    : '';
  return (
    <>
      <PageHeading title={t('Messages')} lead={t('From the contact form.') + unread} />
      {showInbox()}
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {toDelete && (
        <ConfirmAction
          question={t('Are you sure you want to delete this message?')}
          subject={<bdi>{toDelete.subject || toDelete.email}</bdi>}
          confirmLabel={t('Yes, Delete')}
          action={() => deleteMessage(toDelete.id).unwrap()}
          onClose={() => setToDelete(undefined)}
        >
          {t('It is deleted for every admin. This cannot be undone.')}
        </ConfirmAction>
      )}
    </>
  );
}
