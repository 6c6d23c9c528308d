import { useLocation } from '@foyer-club/shared';
import { MY_EVENTS } from '../../hub/hub-path';

/** The navigation state that All Events hands to an event's hub. */
export interface FromList {
  /** The list's query string, which holds its filter and page. */
  listSearch: string;
}

export function useFromList(): Partial<FromList> {
  return (useLocation().state as Partial<FromList> | null) ?? {};
}

/** The way back: to All Events as the admin left it, or else to My Events. */
export function useListPath(): string {
  const { listSearch } = useFromList();
  const isInHub = useLocation().pathname.toLowerCase().startsWith(MY_EVENTS);
  return isInHub && listSearch === undefined ? MY_EVENTS : `/admin/allEvents${listSearch ?? ''}`;
}
