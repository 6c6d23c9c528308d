import { ButtonLink, Notice, type Blog } from '@foyer-club/shared';
import { isWebAddress } from '@foyer-club/shared/internal/rules';
import { formatNumber, t } from '@foyer-club/shared/rules';
import { ArrowUpRight, Download, FileText, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { Keycap } from '../frame/keycap';
import styles from './attachments.module.css';

function formatSize(bytes: number | undefined): string {
  if (typeof bytes !== 'number') return t('Unknown size');
  const kilobytes = bytes / 1024;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: false };
  return kilobytes < 1024
    ? t('{size} KB', { size: formatNumber(kilobytes, digits) })
    : t('{size} MB', { size: formatNumber(kilobytes / 1024, digits) });
}

export function FileCard({ post: { file, files } }: { post: Blog }): ReactNode {
  const url = file?.url ?? files[0];
  if (!url) return <Notice>{t('File data missing.')}</Notice>;
  return (
    <div className={styles.attachment}>
      <Keycap>
        <FileText />
      </Keycap>
      <div className={styles.text}>
        <bdi className={styles.name}>{file?.name || t('Download File')}</bdi>
        <p className={styles.details}>
          <span suppressHydrationWarning>{formatSize(file?.size)}</span> ·{' '}
          <bdi>{file?.type || t('Unknown type')}</bdi>
        </p>
      </div>
      <ButtonLink to={url} reloadDocument download variant="secondary">
        <Download aria-hidden />
        {t('Download')}
      </ButtonLink>
    </div>
  );
}

export function LinkCard({ post: { link } }: { post: Blog }): ReactNode {
  if (!link || !isWebAddress(link)) return <Notice>{t('Link is missing.')}</Notice>;
  const { host, href } = new URL(link);
  return (
    <div className={styles.attachment}>
      <Keycap>
        <Globe />
      </Keycap>
      <div className={styles.text}>
        <bdi dir="ltr" className={styles.name}>
          {host}
        </bdi>
        <p dir="ltr" className={styles.details}>
          {link}
        </p>
      </div>
      <ButtonLink to={href} target="_blank" rel="noopener noreferrer" variant="secondary">
        {t('Open Link')}
        <ArrowUpRight aria-hidden />
      </ButtonLink>
    </div>
  );
}
