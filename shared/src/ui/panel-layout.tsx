import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { nameRole } from '../rules/role-names';
import { useSession } from '../session/use-session';
import { Badge } from './badge';
import styles from './panel-layout.module.css';
import { SideMenu } from './side-menu';
import { MAIN_ID, SiteFrame } from './site-frame';

interface PanelLayoutProps {
  /** The path of the panel's layout route, such as `/admin`. */
  panel: string;
  /** The side menu's title. */
  title: string;
  /** The entry to mark at the panel's own path, if that shows the same page. */
  home?: string;
  children: ReactNode;
}

/** The frame of a staff panel. Its side menu lists what the modules declare for `panel`. */
export function PanelLayout({ children, ...menu }: PanelLayoutProps): ReactNode {
  const { user } = useSession();
  const { say } = useWords();
  const account = user && (
    <div className={styles.account}>
      <span className={styles.name} dir="auto">
        {user.name}
      </span>
      <Badge className={styles.role}>{say(() => nameRole(user.role))}</Badge>
    </div>
  );
  return (
    <SiteFrame wide headerEnd={account}>
      <div className={styles.panel}>
        <SideMenu {...menu} />
        <main id={MAIN_ID} tabIndex={-1} className={styles.main}>
          {children}
        </main>
      </div>
    </SiteFrame>
  );
}
