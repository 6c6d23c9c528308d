import { Button, Select, useClub } from '@foyer-club/shared';
import { formatDateTime, t } from '@foyer-club/shared/rules';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Door } from '../list/use-door';
import styles from './session-picker.module.css';

interface SessionPickerProps {
  door: Door;
  onChoose: (sessionId?: string) => void;
}

export function SessionPicker({
  door: { list, session },
  onChoose,
}: SessionPickerProps): ReactNode {
  const { timeZone } = useClub();
  if (!list?.sessions) return null;

  return (
    <div className={styles.picker} data-by-hand={session.isByHand}>
      <Select
        label={t('Session')}
        hideLabel
        value={session.id}
        onChange={({ target }) => onChoose(target.value)}
      >
        {list.sessions.map(({ id, name, date }) => (
          <option key={id} value={id}>
            {t('{name} · {date}', { name, date: formatDateTime(date, timeZone) })}
          </option>
        ))}
      </Select>
      <p className={styles.note}>
        {session.isByHand ? t('Chosen by hand.') : t('The session follows the clock.')}
        {session.isByHand && (
          <Button variant="secondary" size="sm" onClick={() => onChoose()}>
            <Clock aria-hidden />
            {t('Follow the clock')}
          </Button>
        )}
      </p>
    </div>
  );
}
