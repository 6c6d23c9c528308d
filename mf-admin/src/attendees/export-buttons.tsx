import { Button } from '@foyer-club/shared';
import { useDownload } from '@foyer-club/shared/internal';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './export-buttons.module.css';

interface ExportProps {
  /** The API path and the file's name, both without an extension. */
  path: string;
  fileName: string;
}

const FORMATS = { csv: 'CSV', xlsx: 'Excel' };

function ExportButton(props: ExportProps & { format: keyof typeof FORMATS }): ReactNode {
  const { path, fileName, format } = props;
  const { download, busy } = useDownload();
  return (
    <Button
      variant="secondary"
      size="sm"
      busy={busy}
      onClick={() => void download(`${path}.${format}`, `${fileName}.${format}`)}
    >
      {!busy && <Download aria-hidden />}
      Export {FORMATS[format]}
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
