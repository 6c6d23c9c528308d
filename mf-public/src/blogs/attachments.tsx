import { ButtonLink, Notice, type Blog } from '@foyer-club/shared';
import { isWebAddress } from '@foyer-club/shared/internal/rules';
import { ArrowUpRight, Download, FileText, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { Keycap } from '../frame/keycap';
import styles from './attachments.module.css';

function formatSize(bytes: number | undefined): string {
  if (typeof bytes !== 'number') return 'Unknown size';
  const kilobytes = bytes / 1024;
  return kilobytes < 1024 ? `${kilobytes.toFixed(2)} KB` : `${(kilobytes / 1024).toFixed(2)} MB`;
}

export function FileCard({ post: { file, files } }: { post: Blog }): ReactNode {
  const url = file?.url ?? files[0];
  if (!url) return <Notice>File data missing.</Notice>;
  return (
    <div className={styles.attachment}>
      <Keycap>
        <FileText />
      </Keycap>
      <div className={styles.text}>
        <bdi className={styles.name}>{file?.name || 'Download File'}</bdi>
        <p className={styles.details}>
          <span>{formatSize(file?.size)}</span> · <span>{file?.type || 'Unknown type'}</span>
        </p>
      </div>
      <ButtonLink to={url} reloadDocument download variant="secondary">
        <Download aria-hidden />
        Download
      </ButtonLink>
    </div>
  );
}

export function LinkCard({ post: { link } }: { post: Blog }): ReactNode {
  if (!link || !isWebAddress(link)) return <Notice>Link is missing.</Notice>;
  const { host, href } = new URL(link);
  return (
    <div className={styles.attachment}>
      <Keycap>
        <Globe />
      </Keycap>
      <div className={styles.text}>
        <span className={styles.name}>{host}</span>
        <p className={styles.details}>{link}</p>
      </div>
      <ButtonLink to={href} target="_blank" rel="noopener noreferrer" variant="secondary">
        Open Link
        <ArrowUpRight aria-hidden />
      </ButtonLink>
    </div>
  );
}
