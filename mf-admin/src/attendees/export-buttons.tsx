import { Button } from '@foyer-club/shared';
import { useDownload, type Call } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './export-buttons.module.css';

type Format = 'csv' | 'xlsx';

interface ExportProps {
  callFor: (format: Format) => Call;
  /** Without an extension. */
  fileName: string;
}

function ExportButton(props: ExportProps & { format: Format }): ReactNode {
  const { callFor, format } = props;
  // An Arabic sentence sets its placeholders apart with these marks.
  const fileName = props.fileName.replace(/[\u2068\u2069]/g, '');
  const { download, busy } = useDownload();
  return (
    <Button
      variant="secondary"
      size="sm"
      busy={busy}
      onClick={() => void download(callFor(format), `${fileName}.${format}`)}
    >
      {!busy && <Download aria-hidden />}
      {format === 'csv' ? t('Export CSV') : t('Export Excel')}
    </Button>
  );
}

export function ExportButtons(props: ExportProps): ReactNode {
  return (
    <div className={styles.buttons}>
      <ExportButton {...props} format="csv" />
      <ExportButton {...props} format="xlsx" />
    </div>
  );
}
