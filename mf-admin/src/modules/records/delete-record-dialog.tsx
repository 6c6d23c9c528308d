import type { ModuleRecord } from '@foyer-club/shared';
import { isUndated } from '@foyer-club/shared/internal/rules';
import { formatList, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { Moment } from '../moment';
import { dependantsOf, quote, type Collection } from '../stores/collection';
import { captionOf } from './record-value';
import { useAdminDeleteRecordMutation } from './records-api';
import styles from './records.module.css';

interface DeleteRecordDialogProps {
  collections: Collection[];
  collection: Collection;
  record: ModuleRecord;
  onClose: () => void;
}

export function DeleteRecordDialog({
  collections,
  collection,
  record,
  onClose,
}: DeleteRecordDialogProps): ReactNode {
  const [deleteRecord] = useAdminDeleteRecordMutation();
  const { module, name, fields } = collection;
  const caption = captionOf(collection, record);
  const dependants = dependantsOf(collections, name).map(({ title }) => quote(title));
  const hasFiles = fields.some(({ type }) => type === 'picture' || type === 'file');

  async function remove(): Promise<{ message: string }> {
    await deleteRecord({ module, collection: name, id: record.id }).unwrap();
    return { message: t('The record is deleted.') };
  }

  return (
    <ConfirmAction
      question={t('Delete this record?')}
      subject={
        caption ? (
          <bdi className={styles.caption}>{caption}</bdi>
        ) : (
          !isUndated(collection) && <Moment at={record.createdAt} />
        )
      }
      warning={
        dependants.length > 0
          ? t('Whatever belongs to it in {collections} is deleted too.', {
              collections: formatList(dependants),
            })
          : undefined
      }
      confirmLabel={t('Yes, Delete')}
      action={remove}
      onClose={onClose}
    >
      {hasFiles
        ? t('It is deleted for good, with its pictures and files.')
        : t('It is deleted for good.')}
    </ConfirmAction>
  );
}
