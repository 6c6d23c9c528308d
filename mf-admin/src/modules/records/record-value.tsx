import { Link, skipToken, type ModuleRecord } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useAdminHubEventQuery } from '../../hub/hub-api';
import { hubPath } from '../../hub/hub-path';
import { formatSize } from '../format-size';
import { Moment } from '../moment';
import type { Collection, Field } from '../stores/collection';
import { admitsAdmins } from '../stores/name-who';
import { useAdminRecordQuery } from './records-api';
import styles from './records.module.css';

/** The first text in a record, which is what people know it by. */
export function captionOf({ fields }: Collection, record: ModuleRecord): string | undefined {
  const field = fields.find(({ name, type }) => type === 'text' && record[name]);
  return field && String(record[field.name]);
}

/** Enough of an id to tell records apart. */
const ShortId = ({ id }: { id: string }): ReactNode => <code dir="ltr">{id.slice(-8)}</code>;

function EventTitle({ id }: { id: string }): ReactNode {
  const { currentData: event, isError } = useAdminHubEventQuery(id);
  if (!event) return isError ? <ShortId id={id} /> : '…';
  return <Link to={hubPath(id)}>{event.title}</Link>;
}

function LinkedRecord({ collection, id }: { collection?: Collection; id: string }): ReactNode {
  const { currentData: record, isFetching } = useAdminRecordQuery(
    collection && admitsAdmins(collection.read)
      ? { module: collection.module, collection: collection.name, id }
      : skipToken,
  );
  if (!record && isFetching) return '…';
  const caption = collection && record && captionOf(collection, record);
  return caption ? <span className={styles.caption}>{caption}</span> : <ShortId id={id} />;
}

interface RecordValueProps {
  collections: Collection[];
  field: Field;
  value: unknown;
}

export function RecordValue({ collections, field, value }: RecordValueProps): ReactNode {
  if (field.type === 'boolean') return value ? t('Yes') : t('No');
  if (value === undefined || value === null) return '—';
  switch (field.type) {
    case 'text':
    case 'choice':
      return value as string;
    case 'number':
      return formatNumber(value as number, { maximumFractionDigits: 20 });
    case 'date':
      return <Moment at={value as string} />;
    case 'event':
      return <EventTitle id={value as string} />;
    case 'record':
      return (
        <LinkedRecord
          collection={collections.find(({ name }) => name === field.of)}
          id={value as string}
        />
      );
    case 'picture': {
      const { url, smallUrl } = value as { url: string; smallUrl: string };
      return (
        <a href={url} target="_blank" rel="noreferrer">
          <img src={smallUrl} alt={field.title} loading="lazy" className={styles.picture} />
        </a>
      );
    }
    case 'file': {
      const { url, name, size } = value as { url: string; name: string; size: number };
      return (
        <>
          <a href={url} download={name}>
            <bdi>{name}</bdi>
          </a>{' '}
          <bdi className={styles.size}>{formatSize(size)}</bdi>
        </>
      );
    }
  }
}
