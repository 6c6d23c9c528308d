import { useSearchParams, type EventStatus } from '@foyer-club/shared';

export const FILTERS: { status: EventStatus; label: string }[] = [
  { status: 'all', label: 'All' },
  { status: 'open', label: 'Open' },
  { status: 'closed', label: 'Closed' },
];

interface ListView {
  status: EventStatus;
  page: number;
  /** Also returns to the first page. */
  setStatus: (status: string) => void;
  setPage: (page: number) => void;
}

/** The list's filter and page. They live in the address, so reload and Back keep them. */
export function useListView(): ListView {
  const [params, setParams] = useSearchParams();
  const status = FILTERS.find((filter) => filter.status === params.get('status'))?.status ?? 'open';
  const page = Number(params.get('page'));
  return {
    status,
    page: Number.isInteger(page) && page >= 1 ? page : 1,
    setStatus: (next) => setParams({ status: next }, { replace: true }),
    setPage: (next) => setParams({ status, page: String(next) }, { replace: true }),
  };
}
