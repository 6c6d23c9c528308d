import { Outlet, PanelLayout } from '@foyer-club/shared';
import type { ReactNode } from 'react';

export default function AdminLayout(): ReactNode {
  return (
    <PanelLayout panel="/admin" title="Admin Panel">
      <Outlet />
    </PanelLayout>
  );
}
