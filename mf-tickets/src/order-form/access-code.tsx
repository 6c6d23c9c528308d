import {
  Button,
  readFailure,
  skipToken,
  useSearchParams,
  type ClubEvent,
  type EventTicketType,
} from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { KeyRound } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { useUnlockQuery } from '../registration/registration-api';
import styles from './order-form.module.css';

interface AccessCode {
  /** The last one that was tried, which at first is the link's. */
  code: string;
  types: EventTicketType[];
  failure?: string;
  isChecking: boolean;
  tryCode: (code: string) => void;
}

export function useAccessCode(
  { id, takesCode }: ClubEvent,
  onOpened: (types: EventTicketType[]) => void,
): AccessCode {
  const [query] = useSearchParams();
  const [code, setCode] = useState(query.get('code')?.trim() ?? '');
  const unlock = useUnlockQuery(code && takesCode ? { id, code } : skipToken);
  const failure = unlock.isError
    ? readFailure(unlock.error, t('Check your connection.'))
    : undefined;
  // What a code has opened stays through a lost connection, but not once the server refuses the code.
  const types = (failure?.code ? undefined : unlock.currentData) ?? [];

  const opened = types.length > 0 && code;
  const tell = useEffectEvent(() => onOpened(types));
  useEffect(() => {
    if (opened) tell();
  }, [opened]);

  return {
    code,
    types,
    failure: failure?.message,
    isChecking: unlock.isFetching && !unlock.currentData,
    tryCode: (typed) => (typed && typed === code ? void unlock.refetch() : setCode(typed)),
  };
}

interface AccessCodeFieldProps {
  access: AccessCode;
  /** Nothing can be had without a code, so the field is not folded away. */
  isNeeded: boolean;
}

export function AccessCodeField({ access, isNeeded }: AccessCodeFieldProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState(access.code);
  const [wasAsked, setAsked] = useState(false);
  const tryTyped = (): void => access.tryCode(typed.trim());

  if (!wasAsked && !isNeeded && !access.code) {
    return (
      <Button variant="ghost" size="sm" className={styles.more} onClick={() => setAsked(true)}>
        <KeyRound aria-hidden />
        {t('Have an access code?')}
      </Button>
    );
  }
  return (
    <div className={styles.code}>
      <label htmlFor={id}>{t('Access code')}</label>
      <input
        id={id}
        dir="auto"
        value={typed}
        autoFocus={wasAsked}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        aria-invalid={Boolean(access.failure)}
        aria-describedby={`${id}-outcome`}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(press) => {
          if (press.key !== 'Enter') return;
          // It would send the registration.
          press.preventDefault();
          tryTyped();
        }}
      />
      <Button variant="secondary" busy={access.isChecking} onClick={tryTyped}>
        {t('Use code')}
      </Button>
      <p id={`${id}-outcome`} aria-live="polite" data-failed={access.failure && true}>
        {access.failure ?? (access.types.length > 0 && t('Your code is accepted.'))}
      </p>
    </div>
  );
}
