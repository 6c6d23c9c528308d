import { ConfirmDialog, useEndSession } from '@foyer-club/shared';
import { useState, type ReactNode } from 'react';

interface LogOut {
  /** Logs out, or first asks when that would lose something. */
  start: () => void;
  /** The question. Draw it outside anything that closes meanwhile. */
  question: ReactNode;
}

async function countUnsent(): Promise<number> {
  try {
    const { readOutbox } = await import('@foyer-club/shared/offline-host');
    return (await readOutbox()).length;
  } catch {
    // Without its code or its storage, the outbox cannot have been written to.
    return 0;
  }
}

export function useLogOut(): LogOut {
  const endSession = useEndSession();
  const [unsent, setUnsent] = useState(0);

  function leave(): void {
    setUnsent(0);
    void endSession();
  }

  const question = unsent > 0 && (
    <ConfirmDialog
      title="Log out and lose them?"
      confirmLabel="Log out anyway"
      onConfirm={leave}
      onClose={() => setUnsent(0)}
    >
      {unsent === 1 ? '1 scan or other change has' : `${unsent} scans or other changes have`} not
      been sent yet. Logging out deletes what is waiting on this device. To keep it, stay logged in
      until you are back online.
    </ConfirmDialog>
  );
  return {
    start: () => void countUnsent().then((count) => (count > 0 ? setUnsent(count) : leave())),
    question,
  };
}
