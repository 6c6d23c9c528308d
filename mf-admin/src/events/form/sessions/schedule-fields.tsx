import { Button, useClub } from '@foyer-club/shared';
import { FormRow, useFormikContext } from '@foyer-club/shared/forms';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { Plus, Repeat } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import list from '../../draft-list.module.css';
import { useDraftList } from '../../use-draft-list';
import { DateField } from '../date-field';
import styles from '../event-fields.module.css';
import { Fold } from '../fold';
import { RepeatFields } from './repeat-fields';
import {
  listSessions,
  nextSession,
  sessionsOf,
  type Schedule,
  type SessionDraft,
} from './session-drafts';
import { SessionFields } from './session-fields';

/** When the event happens: once, repeatedly, or at sessions that are edited one by one. */
export function ScheduleFields(): ReactNode {
  const { timeZone } = useClub();
  const { values, setValues, setFieldValue } = useFormikContext<Schedule>();
  const { rows: sessions, rearrange } = useDraftList<SessionDraft>('sessions');
  const [focusKey, setFocusKey] = useState<string>();
  const count = sessionsOf(values).length;
  const zone = t('In the club’s time zone, {zone}.', { zone: timeZone.replaceAll('_', ' ') });

  function editEach(): void {
    const listed = listSessions(values);
    setFocusKey(listed[0]?.key);
    void setValues({ ...values, repeat: '', sessions: listed });
  }

  function add(): void {
    const listed = listSessions(values);
    const added = nextSession(listed);
    setFocusKey(added.key);
    void setValues({ ...values, repeat: '', sessions: [...listed, added] });
  }

  function remove(session: SessionDraft): void {
    rearrange(sessions.filter((other) => other !== session));
    if (sessions.length > 1) return;
    // With no sessions left, the event has a time of its own again.
    void setValues({ ...values, date: session.date, endDate: session.endDate, sessions: [] });
  }

  return (
    <div className={styles.folds}>
      {sessions.length === 0 && (
        <FormRow>
          <DateField name="date" label={t('Date and Time')} hint={zone} />
          {values.repeat !== 'asOriginal' && (
            <DateField
              name="endDate"
              label={t('End Time')}
              hint={t('Three hours after the start, if empty.')}
            />
          )}
        </FormRow>
      )}
      <Fold
        icon={Repeat}
        title={t('Repeats and sessions')}
        status={count > 0 ? plural(count, '{count} session', '{count} sessions') : undefined}
        holdsValue={count > 0}
      >
        <p className={styles.note}>
          {t('One registration and one QR code serve every session.')}{' '}
          {sessions.length > 0 && `${zone} ${t('A session with no end lasts three hours.')}`}
        </p>
        {sessions.length === 0 && <RepeatFields />}
        <div className={list.list}>
          {sessions.map((session, index) => (
            <SessionFields
              key={session.key}
              session={session}
              index={index}
              takesFocus={session.key === focusKey}
              onChange={(changed) => void setFieldValue(`sessions.${index}`, changed)}
              onRemove={() => remove(session)}
            />
          ))}
          {values.repeat ? (
            <Button variant="secondary" className={list.add} onClick={editEach}>
              {t('Edit Each Session')}
            </Button>
          ) : (
            <Button
              variant="secondary"
              className={list.add}
              disabled={count >= LIMITS.sessions}
              onClick={add}
            >
              <Plus aria-hidden />
              {count >= LIMITS.sessions
                ? plural(LIMITS.sessions, 'At most {count} session', 'At most {count} sessions')
                : t('Add Session')}
            </Button>
          )}
        </div>
      </Fold>
    </div>
  );
}
