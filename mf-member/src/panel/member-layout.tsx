import { Outlet, PanelLayout } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export default function MemberLayout(): ReactNode {
  return (
    <PanelLayout panel="/member" title={t('Member Panel')} home="/member/addBlog">
      <Outlet />
    </PanelLayout>
  );
}
