import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { SHELL_PATHS } from '../rules/internal';
import { UniversityLink } from '../session/university-link';
import { ButtonLink } from '../ui/button';
import styles from './code-log-in.module.css';

interface OtherWaysProps {
  next: string;
  eventId: string | undefined;
  email: string;
}

/** The ways in that need no mail. */
export function OtherWays({ next, eventId, email }: OtherWaysProps): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.otherWays}>
      <UniversityLink next={next} eventId={eventId} />
      <ButtonLink
        to={`${SHELL_PATHS.logIn}?${new URLSearchParams({ next })}`}
        state={{ email }}
        variant="ghost"
      >
        <KeyRound aria-hidden />
        {t('Use a password instead')}
      </ButtonLink>
    </div>
  );
}
