import { MenuIcon, NavLink, type ClubEvent } from '@foyer-club/shared';
import { useSideMenu } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useFromList } from '../events/list/from-list';
import { HUB, hubPath } from './hub-path';
import styles from './hub-tabs.module.css';

/** What all modules declare as the hub's `sideMenu`. */
export function HubTabs({ event }: { event: ClubEvent }): ReactNode {
  const tabs = useSideMenu(HUB, event);
  const { listSearch } = useFromList();
  return (
    <nav aria-label={t('This event')} className={styles.tabs}>
      {tabs.map(({ path, label, icon }) => (
        <NavLink
          key={path}
          to={path.replace(HUB, () => hubPath(event.id))}
          end={path === HUB}
          state={{ listSearch }}
          className={styles.tab}
        >
          <MenuIcon name={icon} size={16} />
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
