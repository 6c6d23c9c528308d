import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { useSelector } from 'react-redux';
import { defineEndpoints } from '../api/define-endpoints';
import { readFailure } from '../api/failure';
import { request } from '../api/request';
import { toast } from '../platform/toast';
import { useWords } from '../platform/words';
import { selectSession } from '../session/session-slice';
import { useRefreshSession } from '../session/use-session';
import { Button } from '../ui/button';
import styles from './remember-notice.module.css';

const { useRememberSessionMutation } = defineEndpoints((build) => ({
  rememberSession: build.mutation({
    query: (id: string) => request('POST /user/{id}/rememberSession', { path: { id } }),
  }),
}));

interface RememberNoticeProps {
  /** One short sentence, such as "Notes open offline until the browser closes." */
  children: ReactNode;
  /** What everybody else sees in its place. */
  otherwise?: ReactNode;
  className?: string;
}

/** Warns somebody who logged in without "Remember me", and offers it in one tap.  */
export function RememberNotice({ children, otherwise, className }: RememberNoticeProps): ReactNode {
  const { t } = useWords();
  const { userData, remembered } = useSelector(selectSession);
  const [remember] = useRememberSessionMutation();
  const refreshSession = useRefreshSession();
  const [busy, setBusy] = useState(false);
  if (!userData || remembered !== false) return otherwise;

  async function keep(id: string): Promise<void> {
    setBusy(true);
    const { error } = await remember(id);
    if (error) toast.error(readFailure(error, t('The site could not be reached.')).message);
    // It brings the lasting cookies, and only then does this notice go.
    else await refreshSession();
    setBusy(false);
  }

  return (
    <div role="note" className={clsx(styles.offer, className)}>
      <p>{children}</p>
      <Button size="sm" variant="secondary" disabled={busy} onClick={() => void keep(userData.id)}>
        {t('Remember Me')}
      </Button>
    </div>
  );
}
