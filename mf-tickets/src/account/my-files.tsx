import { Button } from '@foyer-club/shared';
import { request, useDownload, useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTicketsAnswerFilesQuery } from './account-api';
import styles from './account-page.module.css';

/** The files that the data download only names. It draws nothing when there are none. */
export function MyFiles(): ReactNode {
  const { currentData: files } = useTicketsAnswerFilesQuery(useUser().id);
  const { download } = useDownload();
  return files?.data.map(({ id, name }) => (
    <div key={id} className={styles.action}>
      <p>{t('A file that you gave as an answer: {name}', { name })}</p>
      <Button
        variant="secondary"
        aria-label={t('Download {name}', { name })}
        onClick={() => void download(request('GET /answer-files/{id}', { path: { id } }), name)}
      >
        <Download aria-hidden />
        {t('Download')}
      </Button>
    </div>
  ));
}
