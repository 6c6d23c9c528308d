import { useState, type ReactNode } from 'react';
import { useSelector } from 'react-redux';
import { defineEndpoints } from '../api/define-endpoints';
import { readFailure } from '../api/failure';
import { request } from '../api/request';
import { toast } from '../platform/toast';
import { selectSession } from '../session/session-slice';
import { useRefreshSession } from '../session/use-session';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import styles from './remember-notice.module.css';

const { useRememberSessionMutation } = defineEndpoints((build) => ({
  rememberSession: build.mutation({
    query: (id: string) => request('POST /user/{id}/rememberSession', { path: { id } }),
  }),
}));

interface RememberNoticeProps {
  /** What would be out of reach, such as "your tickets". */
  what: string;
  className?: string;
}

/** Warns somebody who logged in without "Remember me", and offers it in one tap. Others see nothing. */
export function RememberNotice({ what, className }: RememberNoticeProps): ReactNode {
  const { userData, remembered } = useSelector(selectSession);
  const [remember] = useRememberSessionMutation();
  const refreshSession = useRefreshSession();
  const [busy, setBusy] = useState(false);
  if (!userData || remembered !== false) return null;

  async function keep(id: string): Promise<void> {
    setBusy(true);
    const { error } = await remember(id);
    if (error) toast.error(readFailure(error, 'The site could not be reached.').message);
    // It brings the lasting cookies, and only then does this notice go.
    else await refreshSession();
    setBusy(false);
  }

  return (
    <Notice tone="warning" role="note" className={className}>
      <div className={styles.offer}>
        <p>Once this browser closes, you will need a network to open {what}.</p>
        <Button
          size="sm"
          variant="secondary"
          disabled={busy}
          onClick={() => void keep(userData.id)}
        >
          Remember Me
        </Button>
      </div>
    </Notice>
  );
}
