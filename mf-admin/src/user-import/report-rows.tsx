import { Badge, type ImportReport } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { ROLE_TEXTS } from '../users/role-texts';
import styles from './import-page.module.css';
import { RowList } from './row-list';

export function ReportRows({ report, done }: { report: ImportReport; done: boolean }): ReactNode {
  return (
    <>
      <RowList
        title="Left out"
        lead="Fix these rows and import the file again. Nobody is added twice."
        items={report.problems}
      >
        {({ message }) => <span>{message}</span>}
      </RowList>
      <RowList title={done ? 'Imported' : 'To import'} items={report.users}>
        {({ name, email, role, phoneNumber, college, major, optedOut }) => (
          <div className={styles.person}>
            <strong dir="auto">{name}</strong>
            {role !== 'user' && <Badge tone="warning">{ROLE_TEXTS[role].label}</Badge>}
            {optedOut && <Badge>Opted out</Badge>}
            <span>{email}</span>
            {[phoneNumber, college, major].filter(Boolean).map((detail, index) => (
              <bdi key={index} className={styles.quiet}>
                {detail}
              </bdi>
            ))}
          </div>
        )}
      </RowList>
      <RowList
        title="Already have an account"
        lead="These accounts stay as they are, and get no email."
        items={report.existing}
      >
        {({ email }) => <span>{email}</span>}
      </RowList>
    </>
  );
}
