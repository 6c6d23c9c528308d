import { Badge, type ImportReport } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { roleTexts } from '../users/role-texts';
import styles from './import-page.module.css';
import { RowList } from './row-list';

export function ReportRows({ report, done }: { report: ImportReport; done: boolean }): ReactNode {
  return (
    <>
      <RowList
        title={t('Left out')}
        lead={t('Fix these rows and import the file again. Nobody is added twice.')}
        items={report.problems}
      >
        {({ message }) => <span>{message}</span>}
      </RowList>
      <RowList title={done ? t('Imported') : t('To import')} items={report.users}>
        {({ name, email, role, phoneNumber, college, major, optedOut }) => (
          <div className={styles.person}>
            <strong dir="auto">{name}</strong>
            {role !== 'user' && <Badge tone="warning">{roleTexts(role).label}</Badge>}
            {optedOut && <Badge>{t('Opted out')}</Badge>}
            <bdi>{email}</bdi>
            {[phoneNumber, college, major].filter(Boolean).map((detail, index) => (
              <bdi key={index} className={styles.quiet}>
                {detail}
              </bdi>
            ))}
          </div>
        )}
      </RowList>
      <RowList
        title={t('Already have an account')}
        lead={t('These accounts stay as they are, and get no email.')}
        items={report.existing}
      >
        {({ email }) => <bdi>{email}</bdi>}
      </RowList>
    </>
  );
}
