import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { Button } from '../ui/button';
import styles from './export-buttons.module.css';

interface ExportButtonsProps {
  download: (format: 'csv' | 'xlsx') => Promise<void>;
  busy: boolean;
}

export function ExportButtons({ download, busy }: ExportButtonsProps): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.buttons}>
      {(['csv', 'xlsx'] as const).map((format) => (
        <Button
          key={format}
          variant="secondary"
          size="sm"
          busy={busy}
          onClick={() => void download(format)}
        >
          {!busy && <Download aria-hidden />}
          {format === 'csv' ? t('Export CSV') : t('Export Excel')}
        </Button>
      ))}
    </div>
  );
}
