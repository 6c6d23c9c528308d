import { t } from '@foyer-club/shared/rules';
import { Menu, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SiteMenu } from './site-menu';

/** On every page: in the bottom corner or, where that would cover the page, over the header's end. */
export function FloatingMenu(): ReactNode {
  return (
    <SiteMenu
      place="floating"
      label={t('Site')}
      buttonLabel={t('Menu')}
      face={(isOpen) => (isOpen ? <X aria-hidden /> : <Menu aria-hidden />)}
    />
  );
}
