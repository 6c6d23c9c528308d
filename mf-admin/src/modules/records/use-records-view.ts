import { useSearchParams } from '@foyer-club/shared';
import { pageIn } from '@foyer-club/shared/internal/rules';
import type { Collection } from '../stores/collection';

export interface RecordsView {
  path: { module: string; collection: string };
  /** Undefined for a collection that cannot be filtered by event, and empty for all events. */
  eventId: string | undefined;
  /** The event, as the API takes it. */
  filter: Record<string, string>;
  page: number;
  setEvent: (id: string) => void;
  setPage: (page: number) => void;
}

/** Which of a collection's records the address asks for. */
export function useRecordsView({ module, name, fields }: Collection): RecordsView {
  const [params, setParams] = useSearchParams();
  const eventField = fields.find(({ type }) => type === 'event')?.name;
  const event = params.get('event') ?? '';

  function show(event: string, page: number): void {
    setParams(
      { ...(event && { event }), ...(page > 1 && { page: String(page) }) },
      { replace: true },
    );
  }

  return {
    path: { module, collection: name },
    eventId: eventField && event,
    filter: eventField && event ? { [eventField]: event } : {},
    page: pageIn(params),
    setEvent: (id) => show(id, 1),
    setPage: (page) => show(event, page),
  };
}
