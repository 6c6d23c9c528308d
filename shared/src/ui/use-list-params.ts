import { useSearchParams } from 'react-router';
import { pageIn } from '../rules/list-params';

interface ListParams<Filter> {
  filter: Filter;
  /** Counts from 1. */
  page: number;
  /** Also goes back to page 1. */
  setFilter: (filter: string) => void;
  setPage: (page: number) => void;
}

/**
 * A list's filter and page, kept in the address so that reload and Back return to the same place.
 * The keys of `labels` are the filters that the address may name.
 */
export function useListParams<Filter extends string>(
  labels: Record<Filter, string>,
  defaultFilter: NoInfer<Filter>,
): ListParams<Filter> {
  const [params, setParams] = useSearchParams();
  const filters = Object.keys(labels) as Filter[];
  const filter = filters.find((known) => known === params.get('filter')) ?? defaultFilter;
  const page = pageIn(params);

  function show(nextFilter: string, nextPage: number): void {
    const next = new URLSearchParams(params);
    if (nextFilter === defaultFilter) next.delete('filter');
    else next.set('filter', nextFilter);
    if (nextPage === 1) next.delete('page');
    else next.set('page', String(nextPage));
    setParams(next, { replace: true });
  }

  return {
    filter,
    page,
    setFilter: (next) => show(next, 1),
    setPage: (next) => show(filter, next),
  };
}
