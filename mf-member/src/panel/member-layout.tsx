import { Outlet, PanelLayout } from '@foyer-club/shared';
import type { ReactNode } from 'react';

export default function MemberLayout(): ReactNode {
  return (
    <PanelLayout panel="/member" title="Member Panel" home="/member/addBlog">
      <Outlet />
    </PanelLayout>
  );
}
