import { Button, Card, Notice, PageHeading, readFailure, Spinner } from '@foyer-club/shared';
import { DropZone } from '@foyer-club/shared/forms';
import { IMPORT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { countPeople } from './count-people';
import { useAdminImportUsersMutation, useAdminPreviewImportMutation } from './import-api';
import styles from './import-page.module.css';
import { ReportRows } from './report-rows';
import { RightsWarning } from './rights-warning';

const FAILED = 'The list could not be sent. Check your connection, and choose the file again.';

export default function ImportPage(): ReactNode {
  const [file, setFile] = useState<File>();
  const [preview, previewing] = useAdminPreviewImportMutation();
  const [importList, importing] = useAdminImportUsersMutation();

  function choose([chosen]: File[]): void {
    previewing.reset();
    importing.reset();
    setFile(chosen);
    if (chosen && chosen.size <= LIMITS.importBytes) void preview(chosen);
  }

  const error = previewing.error ?? importing.error;
  const report = importing.data ?? previewing.data;
  const done = importing.isSuccess;
  const people = countPeople(report?.users.length ?? 0);

  return (
    <>
      <PageHeading title="Import Members" lead="Nothing is saved until you confirm the preview." />
      <div className={styles.page}>
        <Card className={styles.stack}>
          <DropZone
            aria-label="Member list"
            accept=".csv,.tsv,.txt,.xlsx"
            icon={<FileSpreadsheet aria-hidden />}
            prompt={file?.name ?? 'Choose a CSV or xlsx file, or drop it here'}
            disabled={importing.isLoading}
            onChoose={choose}
          />
          <p className={styles.quiet}>
            The list needs a Name and an Email column. Phone, College, Major and Role are read too,
            and other columns are ignored. Up to 10 MB and 50,000 rows.
          </p>
          {previewing.isLoading && <Spinner />}
          {file && file.size > LIMITS.importBytes && (
            <Notice tone="danger">{IMPORT_MESSAGES.tooLarge}</Notice>
          )}
          {error && <Notice tone="danger">{readFailure(error, FAILED).message}</Notice>}
          {report && (
            <Notice tone={done ? 'success' : 'neutral'}>
              {done ? `Imported ${people}.` : `Preview: ${people} to import.`}
              {report.users.length > 0 &&
                ` Each gets an email with a link to set a password, good for ${LIMITS.invitationDays} days.`}
            </Notice>
          )}
          {report?.notes.map((note) => (
            <Notice key={note}>{note}</Notice>
          ))}
          {file && report && !done && report.users.length > 0 && (
            <>
              <RightsWarning people={report.users} />
              <Button
                className={styles.confirm}
                busy={importing.isLoading}
                onClick={() => void importList(file)}
              >
                {`Import ${people}`}
              </Button>
            </>
          )}
        </Card>
        {report && <ReportRows key={String(done)} report={report} done={done} />}
      </div>
    </>
  );
}
