import {
  Button,
  Card,
  Notice,
  PageHeading,
  readFailure,
  Spinner,
  type ImportReport,
} from '@foyer-club/shared';
import { DropZone } from '@foyer-club/shared/forms';
import { IMPORT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { formatNumber, LIMITS, plural, t } from '@foyer-club/shared/rules';
import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ColumnChoices, type Choices } from './column-choices';

import { describeMailing } from './describe-mailing';
import { useAdminImportUsersMutation, useAdminPreviewImportMutation } from './import-api';
import styles from './import-page.module.css';
import { ReportRows } from './report-rows';
import { RightsWarning } from './rights-warning';

const unanswered = (): string =>
  t('No answer came. Check your connection, and try again. Nobody is added twice.');

const toText = (choices: Choices): string =>
  Object.entries(choices)
    .map((choice) => choice.join('='))
    .join();

export default function ImportPage(): ReactNode {
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState<Choices>({});
  // Its columns stay on the screen while the next preview is on its way, or if that is refused.
  const [earlier, setEarlier] = useState<ImportReport>();
  const [preview, previewing] = useAdminPreviewImportMutation();
  const [importList, importing] = useAdminImportUsersMutation();

  function choose([chosen]: File[]): void {
    previewing.reset();
    importing.reset();
    setFile(chosen);
    setChoices({});
    setEarlier(undefined);
    if (chosen && chosen.size <= LIMITS.importBytes) void preview({ file: chosen, columns: '' });
  }

  function chooseColumns(next: Choices): void {
    importing.reset();
    setChoices(next);
    setEarlier(previewing.data ?? earlier);
    if (file) void preview({ file, columns: toText(next) });
  }

  const error = previewing.error ?? importing.error;
  const latest = importing.data ?? previewing.data;
  const report = latest?.questions.length === 0 ? latest : undefined;
  const withColumns = latest ?? earlier;
  const done = importing.isSuccess;
  const people = report?.users.length ?? 0;
  const count = formatNumber(people);

  return (
    <>
      <PageHeading
        title={t('Import Members')}
        lead={t('Nothing is saved until you confirm the preview.')}
      />
      <div className={styles.page}>
        <Card className={styles.stack}>
          <DropZone
            aria-label={t('Member list')}
            accept=".csv,.tsv,.txt,.xlsx"
            icon={<FileSpreadsheet aria-hidden />}
            prompt={file?.name ?? t('Choose a CSV or xlsx file, or drop it here')}
            disabled={importing.isLoading}
            onChoose={choose}
          />
          <p className={styles.quiet}>
            {t(
              'The list needs a Name and an Email column. Phone, College, Major, Role and who opted out of mail are read too. Up to 10 MB and 50,000 rows.',
            )}
          </p>
          {withColumns && !done && (
            <ColumnChoices
              report={withColumns}
              choices={choices}
              disabled={importing.isLoading}
              onChange={chooseColumns}
            />
          )}
          {previewing.isLoading && <Spinner />}
          {file && file.size > LIMITS.importBytes && (
            <Notice tone="danger">{IMPORT_MESSAGES.tooLarge()}</Notice>
          )}
          {error && <Notice tone="danger">{readFailure(error, unanswered()).message}</Notice>}
          {report && (
            <Notice tone={done ? 'success' : 'neutral'}>
              {done
                ? plural(people, 'Imported {count} person.', 'Imported {count} people.', { count })
                : plural(
                    people,
                    'Preview: {count} person to import.',
                    'Preview: {count} people to import.',
                    { count },
                  )}
              {` ${describeMailing(report.users)}`}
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
                onClick={() => void importList({ file, columns: toText(choices) })}
              >
                {plural(people, 'Import {count} person', 'Import {count} people', { count })}
              </Button>
            </>
          )}
        </Card>
        {report && <ReportRows key={String(done)} report={report} done={done} />}
      </div>
    </>
  );
}
