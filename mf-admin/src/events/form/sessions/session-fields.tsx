import { IconButton } from '@foyer-club/shared';
import { FormRow, TextField } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import styles from '../../draft-list.module.css';
import { DateField } from '../date-field';
import { countOf, shift } from '../wall-times';
import type { SessionDraft } from './session-drafts';

interface SessionFieldsProps {
  session: SessionDraft;
  index: number;
  /** Puts the cursor in the session as it appears. */
  takesFocus: boolean;
  onChange: (session: SessionDraft) => void;
  onRemove: () => void;
}

export function SessionFields({
  session,
  index,
  takesFocus,
  onChange,
  onRemove,
}: SessionFieldsProps): ReactNode {
  const name = `sessions.${index}`;
  const number = index + 1;
  const title = t('Session {number}', { number });
  // A start that is being retyped is empty for a while.
  const lastStart = useRef(session.date);

  function moveWithItsEnd(date: string): void {
    const endDate = shift(session.endDate, countOf(date) - countOf(lastStart.current));
    if (date) lastStart.current = date;
    onChange({ ...session, date, endDate: endDate || session.endDate });
  }

  return (
    <div role="group" aria-label={session.name || title} className={styles.row}>
      <div className={styles.tools}>
        <TextField name={`${name}.name`} label={title} autoComplete="off" autoFocus={takesFocus} />
        <IconButton
          label={
            session.id
              ? t('Cancel session {number}', { number })
              : t('Remove session {number}', { number })
          }
          size="sm"
          className={styles.remove}
          onClick={onRemove}
        >
          <Trash2 aria-hidden />
        </IconButton>
      </div>
      <FormRow>
        <DateField name={`${name}.date`} label={t('Starts')} onChange={moveWithItsEnd} />
        <DateField name={`${name}.endDate`} label={t('Ends')} />
      </FormRow>
    </div>
  );
}
