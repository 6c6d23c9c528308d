import { Outlet, PanelLayout } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export default function AdminLayout(): ReactNode {
  return (
    <PanelLayout panel="/admin" title={t('Admin Panel')}>
      <Outlet />
    </PanelLayout>
  );
}
