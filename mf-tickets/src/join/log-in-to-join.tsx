import { ClosedNotice, useLocation, type ClubEvent } from '@foyer-club/shared';
import type { CodeForms } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import styles from './join.module.css';
import { reveal } from './reveal';

interface LogInToJoinProps {
  event: ClubEvent;
  forms: CodeForms;
  onNewAccount: () => void;
}

export function LogInToJoin({ event, forms, onNewAccount }: LogInToJoinProps): ReactNode {
  const location = useLocation();
  const typed = location.state as { email?: string } | null;
  return (
    <div ref={reveal} className={styles.join} data-replaces-invitation data-logs-in>
      <ClosedNotice event={event} />
      <forms.CodeLogIn
        next={location.pathname + location.search}
        email={typed?.email}
        eventId={event.id}
        onNewAccount={onNewAccount}
      />
    </div>
  );
}
