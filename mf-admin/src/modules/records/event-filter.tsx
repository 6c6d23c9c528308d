import { Select, skipToken, useClub } from '@foyer-club/shared';
import { formatDate, PAGE_SIZES, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useAdminHubEventQuery, useAdminOwnEventsQuery } from '../../hub/hub-api';
import { SearchBox } from '../../panel/search-box';
import { useSearch } from '../../panel/use-search';
import styles from './records.module.css';

interface EventFilterProps {
  /** Empty for all events. */
  eventId: string;
  onChange: (id: string) => void;
}

/** A club with more events than one page lists also gets a search, which narrows the choices. */
export function EventFilter({ eventId, onChange }: EventFilterProps): ReactNode {
  const { timeZone } = useClub();
  const { typed, setTyped, q } = useSearch();
  const { data: all } = useAdminOwnEventsQuery({ page: 1, q: '' });
  const { data: found } = useAdminOwnEventsQuery({ page: 1, q });
  const { currentData: chosen } = useAdminHubEventQuery(eventId || skipToken);
  const listed = found?.data ?? [];

  return (
    <div className={styles.filter}>
      {all && all.total > PAGE_SIZES.myEvents && (
        <SearchBox
          label={t('Find an event')}
          placeholder={t('Find an event')}
          value={typed}
          onChange={setTyped}
        />
      )}
      <Select
        label={t('Filter by event')}
        hideLabel
        value={eventId}
        onChange={({ target }) => onChange(target.value)}
      >
        <option value="">{t('All Events')}</option>
        {eventId && !listed.some(({ id }) => id === eventId) && (
          <option value={eventId}>{chosen?.title ?? t('Event')}</option>
        )}
        {listed.map(({ id, title, date }) => (
          <option key={id} value={id}>
            {t('{title}, {date}', { title, date: formatDate(date, timeZone, 'short') })}
          </option>
        ))}
      </Select>
    </div>
  );
}
