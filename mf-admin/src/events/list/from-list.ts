import { useLocation, type ClubEvent } from '@foyer-club/shared';

/** The navigation state that All Events hands to an event's pages. A bookmark has none. */
export interface FromList {
  /** As listed, so with no meeting link and perhaps out of date. */
  eventData: ClubEvent;
  /** The list's query string, which holds its filter and page. */
  listSearch: string;
}

export function useFromList(): Partial<FromList> {
  return (useLocation().state as Partial<FromList> | null) ?? {};
}

/** The way back to All Events, at the filter and page that the admin left. */
export function useListPath(): string {
  return `/admin/allEvents${useFromList().listSearch ?? ''}`;
}
