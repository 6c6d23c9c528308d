import { Button } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useExport, type Collection } from '../data';
import styles from './results.module.css';

export function ExportButtons({ of, event }: { of: Collection; event: string }): ReactNode {
  const [download, { isLoading }] = useExport(of, { where: { event } });

  return (
    <div className={styles.exports}>
      <Button variant="secondary" size="sm" busy={isLoading} onClick={() => void download('csv')}>
        {t('Export CSV')}
      </Button>
      <Button variant="secondary" size="sm" busy={isLoading} onClick={() => void download('xlsx')}>
        {t('Export Excel')}
      </Button>
    </div>
  );
}
