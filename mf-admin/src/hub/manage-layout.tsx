import { Outlet, PanelLayout } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import AdminLayout from '../panel/admin-layout';
import { MY_EVENTS } from './hub-path';

/** An admin keeps their own panel around an event. A host gets one with only their events. */
export default function ManageLayout(): ReactNode {
  if (useUser().role === 'admin') return <AdminLayout />;
  return (
    <PanelLayout panel={MY_EVENTS} title={t('Host Panel')}>
      <Outlet />
    </PanelLayout>
  );
}
