import { Navigate, useLocation, useSearchParams } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { useFromList } from '../events/list/from-list';
import { NoSuchEvent } from '../events/no-such-event';
import { hubPath } from './hub-path';

const TABS: Record<string, string> = {
  editevent: 'settings',
  attendees: 'people',
  attendance: 'door',
  share: 'share',
};

/** Leads from an address under All Events, such as `editEvent?id=…`, to its tab. */
export default function IntoHub(): ReactNode {
  const id = useSearchParams()[0].get('id');
  const page = useLocation().pathname.split('/').findLast(Boolean) ?? '';
  const { listSearch = '' } = useFromList();
  if (!id) return <NoSuchEvent />;
  return <Navigate to={hubPath(id, TABS[page.toLowerCase()])} state={{ listSearch }} replace />;
}
