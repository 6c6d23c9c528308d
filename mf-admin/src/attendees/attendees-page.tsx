import { Button, Card, type Attendee } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Send, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHubEvent } from '../hub/hub-event';
import { SearchBox } from '../panel/search-box';
import { useSearch } from '../panel/use-search';
import { ApplicantList } from './applicants/applicant-list';
import { AttendeeList } from './attendee-list';
import { LIVE, useAdminAttendeesQuery, type AttendeeView } from './attendees-api';
import { PastedListDialog } from './pasted-list/pasted-list-dialog';
import { PeopleFilters } from './people-filters';
import styles from './people.module.css';
import { usePeopleView } from './use-people-view';
import { WalkInDialog } from './walk-in-dialog';

/** An event's holders, waiting and applicants, under one search and one set of filters. */
export default function AttendeesPage(): ReactNode {
  const event = useHubEvent();
  const view = usePeopleView(event);
  const { show, ticketTypeId, sessionId, page, change } = view;
  const { typed, setTyped, q } = useSearch();
  const [walkIn, setWalkIn] = useState<{ waiter?: Attendee }>();
  const [isPasting, setIsPasting] = useState(false);
  // Beside the applicants, this gives only the counts and the seats.
  const part =
    show === 'applicants'
      ? { filter: 'waiting' as const, q: '', page: 1 }
      : { filter: show, q, page };
  const asked: AttendeeView = { eventId: event.id, ...part, ticketTypeId, sessionId };
  const { data } = useAdminAttendeesQuery(asked, LIVE);
  const setPage = (next: number): void => change('page', next > 1 ? String(next) : '');

  return (
    <>
      <Card flush className={styles.section}>
        <div className={styles.tools}>
          <SearchBox
            label={t('Search attendees')}
            placeholder={
              show === 'applicants'
                ? t('Search by name, email or answer')
                : t('Search by name, email or phone')
            }
            value={typed}
            onChange={(text) => {
              setTyped(text);
              if (page > 1) setPage(1);
            }}
          />
          <PeopleFilters event={event} view={view} list={data} />
          <Button variant="secondary" onClick={() => setIsPasting(true)}>
            <Send aria-hidden />
            {t('Invite or add')}
          </Button>
          <Button
            variant={show === 'applicants' ? 'secondary' : 'primary'}
            disabled={!data}
            onClick={() => setWalkIn({})}
          >
            <UserPlus aria-hidden />
            {t('Add walk-in')}
          </Button>
        </div>
        {show === 'applicants' ? (
          <ApplicantList event={event} view={{ ticketTypeId, q, page }} setPage={setPage} />
        ) : (
          <AttendeeList
            event={event}
            view={asked}
            setPage={setPage}
            onSeat={(waiter) => setWalkIn({ waiter })}
          />
        )}
      </Card>
      {walkIn && data && (
        <WalkInDialog
          event={event}
          seats={data.seats}
          sessionId={sessionId}
          {...walkIn}
          onClose={() => setWalkIn(undefined)}
        />
      )}
      {isPasting && <PastedListDialog event={event} onClose={() => setIsPasting(false)} />}
    </>
  );
}
