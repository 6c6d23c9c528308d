import { Button, EmptyState, Pagination, type ClubEvent } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { UserSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { RefreshFailed } from '../../panel/refresh-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { usePageCount } from '../../panel/use-page-count';
import { LIVE } from '../attendees-api';
import { ExportButtons } from '../export-buttons';
import styles from '../people.module.css';
import { ApplicantFilters, type Narrowing } from './applicant-filters';
import { ApplicantRow } from './applicant-row';
import {
  useAdminApplicationsQuery,
  type ApplicationView,
  type Decision,
  type Status,
} from './applications-api';
import { DecideDialog, type Deciding } from './decide-dialog';
import { wordSeatsLeft } from './seats-left';
import { SelectionBar } from './selection-bar';
import { useSelection } from './use-selection';

/** An approval is taken back by cancelling its ticket. */
const OFFERED: Record<Status, Decision[]> = {
  pending: ['decline', 'approve'],
  approved: [],
  declined: ['approve'],
};

const nobody = (): Record<Status, string> => ({
  pending: t('No application waits for a decision.'),
  approved: t('Nobody has been approved.'),
  declined: t('Nobody has been declined.'),
});

interface ApplicantListProps {
  event: ClubEvent;
  view: Pick<ApplicationView, 'ticketTypeId' | 'q' | 'page'>;
  setPage: (page: number) => void;
}

export function ApplicantList({ event, view, setPage }: ApplicantListProps): ReactNode {
  const { page, ...search } = view;
  const [narrowing, setNarrowing] = useState<Narrowing>({ status: 'pending' });
  const [isOpen, setIsOpen] = useState(false);
  const [deciding, setDeciding] = useState<Deciding>();
  const { picked, pick } = useSelection(JSON.stringify([search, narrowing]));
  const query = useAdminApplicationsQuery({ id: event.id, ...view, ...narrowing }, LIVE);
  const { data, currentData, error } = query;
  const pageCount = usePageCount({
    page,
    setPage,
    total: currentData?.total,
    size: PAGE_SIZES.attendees,
  });
  const offered = OFFERED[narrowing.status];
  const isNarrowed = Boolean(search.q || search.ticketTypeId || narrowing.questionId);
  const seatsLeft = data ? wordSeatsLeft(event, data.seats) : '';

  function showApplicants(): ReactNode {
    if (error && !currentData) {
      return (
        <div className={styles.inset}>
          <LoadFailed
            prefix={t('Error fetching applications:')}
            error={error}
            onRetry={query.refetch}
          />
        </div>
      );
    }
    if (!data) return <SkeletonRows count={8} />;
    if (data.total === 0) {
      const title = isNarrowed ? t('Nobody matches.') : nobody()[narrowing.status];
      return (
        <div className={styles.inset}>
          <EmptyState icon={<UserSearch />} title={title} />
        </div>
      );
    }
    // Rows of the view before are still shown while these load, and must not be selected.
    return (
      <div inert={!currentData}>
        {offered.length > 0 && (
          <SelectionBar
            list={data}
            offered={offered}
            picked={picked}
            pick={pick}
            onDecide={(decision) => setDeciding({ decision, ids: [...picked] })}
          />
        )}
        <ul aria-label={t('Applicants')} aria-busy={!currentData} className={styles.people}>
          {data.data.map((application) => (
            <ApplicantRow
              key={application.id}
              application={application}
              offered={offered}
              isOpen={isOpen}
              isPicked={picked.has(application.id)}
              onPick={(isPicked) => pick([application.id], isPicked)}
              onDecide={(decision) =>
                setDeciding({ decision, ids: [application.id], name: application.name })
              }
            />
          ))}
        </ul>
      </div>
    );
  }

  return (
    <>
      <div className={styles.tools}>
        <ApplicantFilters
          event={event}
          counts={data?.counts}
          value={narrowing}
          onChange={(next) => {
            setNarrowing(next);
            setPage(1);
          }}
        />
        {event.questions.length > 0 && (
          <Button variant="ghost" size="sm" onClick={() => setIsOpen(!isOpen)}>
            {isOpen ? t('Fold answers') : t('Unfold answers')}
          </Button>
        )}
        <p role="status">
          {seatsLeft}
          {isNarrowed && currentData && ` · ${t('{total} found', { total: currentData.total })}`}
        </p>
        <ExportButtons
          callFor={(format) =>
            request(`GET /events/{id}/applications.${format}`, { path: { id: event.id } })
          }
          fileName={t('{title} applications', { title: event.title })}
        />
      </div>
      {showApplicants()}
      <div className={styles.foot}>
        {error && currentData && (
          <RefreshFailed shown="rows" error={error} loadedAt={query.fulfilledTimeStamp} />
        )}
        <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      </div>
      {deciding && (
        <DecideDialog
          {...deciding}
          eventId={event.id}
          seatsLeft={seatsLeft}
          onDecided={() => pick(deciding.ids, false)}
          onClose={() => setDeciding(undefined)}
        />
      )}
    </>
  );
}
