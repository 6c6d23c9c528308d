import { Button } from '@foyer-club/shared';
import { request, useDownload, useUser, type Call } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTicketsAnswerFilesQuery, useTicketsRecordFilesQuery } from './account-api';
import styles from './account-page.module.css';

function MyFile({ about, name, call }: { about: string; name: string; call: Call }): ReactNode {
  const { download } = useDownload();
  return (
    <div className={styles.action}>
      <p>{about}</p>
      <Button
        variant="secondary"
        aria-label={t('Download {name}', { name })}
        onClick={() => void download(call, name)}
      >
        <Download aria-hidden />
        {t('Download')}
      </Button>
    </div>
  );
}

/** The files that the data download only names. It draws nothing when there are none. */
export function MyFiles(): ReactNode {
  const { id: userId } = useUser();
  const { currentData: answers } = useTicketsAnswerFilesQuery(userId);
  const { currentData: records } = useTicketsRecordFilesQuery(userId);
  return (
    <>
      {answers?.data.map(({ id, name }) => (
        <MyFile
          key={id}
          name={name}
          about={t('A file that you gave as an answer: {name}', { name })}
          call={request('GET /answer-files/{id}', { path: { id } })}
        />
      ))}
      {records?.data.map(({ id, name, module, token }) => (
        <MyFile
          key={id}
          name={name}
          about={t('A file of yours in {module}: {name}', { module, name })}
          call={request('GET /record-files/{id}', { path: { id }, params: { token } })}
        />
      ))}
    </>
  );
}
