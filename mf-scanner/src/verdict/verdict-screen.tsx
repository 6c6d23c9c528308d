import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import {
  CalendarX,
  Check,
  CloudOff,
  History,
  QrCode,
  X,
  type LucideIcon,
  Undo2,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { isFromServer, type Outcome } from '../checking/outcome';
import type { Choice } from '../door/use-event-choices';
import { signal, type Tone } from '../feedback/signals';
import type { Session } from '../sessions/pick-session';
import { GuestOf } from './guest-of';
import { useSelfClosing } from './use-self-closing';
import { VerdictDetails } from './verdict-details';
import { VerdictFills } from './verdict-fills';
import styles from './verdict.module.css';

// Each has its own icon, for those who cannot tell red from green.
const LOOKS: Record<Outcome['verdict'], { tone: Tone; Icon: LucideIcon }> = {
  admitted: { tone: 'green', Icon: Check },
  alreadyUsed: { tone: 'red', Icon: History },
  notFound: { tone: 'red', Icon: X },
  wrongEvent: { tone: 'red', Icon: CalendarX },
  notATicket: { tone: 'amber', Icon: QrCode },
  unanswered: { tone: 'amber', Icon: CloudOff },
  undone: { tone: 'amber', Icon: Undo2 },
};

interface VerdictScreenProps {
  outcome: Outcome;
  event?: Choice;
  sessions?: Session[];
  /** Whether the code is still in front of the camera. */
  isHeld: boolean;
  onRetry: () => void;
  /** Takes the admission back. Absent when there is none to take back. */
  onUndo?: () => void;
  onClose: () => void;
}

/** Fills the screen with an outcome. It is not modal: the camera goes on reading behind it. */
export function VerdictScreen({
  outcome,
  event,
  sessions,
  isHeld,
  onRetry,
  onUndo,
  onClose,
}: VerdictScreenProps): ReactNode {
  const { tone, Icon } = LOOKS[outcome.verdict];
  const { ticketType, guestOf, sessionId } = 'holderName' in outcome ? outcome : {};
  const session = sessions?.find(({ id }) => id === sessionId);
  useSelfClosing(outcome, isHeld, onClose);
  useEffect(() => signal(LOOKS[outcome.verdict].tone), [outcome]);

  return (
    <section aria-label={t('Verdict')} className={styles.screen} data-tone={tone}>
      <div role="alert" className={styles.verdict}>
        <span className={styles.icon}>
          <Icon strokeWidth={2.5} aria-hidden />
        </span>
        <h2 className={styles.message}>{outcome.message}</h2>
        {'holderName' in outcome && (
          <p className={styles.name} dir="auto">
            {outcome.holderName}
          </p>
        )}
        {ticketType && (
          <p className={styles.type} dir="auto">
            {ticketType}
          </p>
        )}
        {guestOf && (
          <p className={styles.detail}>
            <GuestOf name={guestOf} />
          </p>
        )}
        {session && (
          <p className={styles.detail} dir="auto">
            {session.name}
          </p>
        )}
        <VerdictDetails outcome={outcome} />
        {'isOffline' in outcome && outcome.isOffline && (
          <p className={styles.offline}>
            <CloudOff aria-hidden />
            {t('Decided offline')}
          </p>
        )}
      </div>
      {event && isFromServer(outcome) && <VerdictFills event={event} outcome={outcome} />}
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        {(outcome.verdict === 'unanswered' || outcome.verdict === 'undone') && (
          <button type="button" onClick={onRetry}>
            {t('Try again')}
          </button>
        )}
        <button type="button" onClick={onClose}>
          {t('Scan next')}
        </button>
        {onUndo && (
          <button type="button" className={styles.undo} onClick={onUndo}>
            {t('Undo')}
          </button>
        )}
      </div>
    </section>
  );
}
