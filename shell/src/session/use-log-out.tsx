import { ConfirmDialog, useEndSession, useSession } from '@foyer-club/shared';
import { plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';

interface LogOut {
  /** Logs out, or first asks when that would lose something. */
  start: () => void;
  /** The question. Draw it outside anything that closes meanwhile. */
  question: ReactNode;
}

/** What is only on this device. */
interface Losses {
  unsent: number;
  hasText: boolean;
}

async function findLosses(userId = ''): Promise<Losses> {
  // Logging out leads to the home page, so a form that is there stays.
  const isTyping = location.pathname !== '/' && document.querySelector('[data-unsaved]') !== null;
  try {
    const { hasDrafts, readOutbox } = await import('@foyer-club/shared/offline-host');
    return { unsent: (await readOutbox()).length, hasText: isTyping || (await hasDrafts(userId)) };
  } catch {
    // Without its code or its storage, nothing can have been stored.
    return { unsent: 0, hasText: isTyping };
  }
}

export function useLogOut(): LogOut {
  const endSession = useEndSession();
  const { user } = useSession();
  const [losses, setLosses] = useState<Losses>();

  function leave(): void {
    setLosses(undefined);
    void endSession();
  }

  async function start(): Promise<void> {
    const found = await findLosses(user?.id);
    if (found.unsent > 0 || found.hasText) setLosses(found);
    else leave();
  }

  const question = losses && (
    <ConfirmDialog
      title={
        losses.unsent > 0 ? t('Log out and lose them?') : t('Log out and lose what you wrote?')
      }
      confirmLabel={t('Log out anyway')}
      onConfirm={leave}
      onClose={() => setLosses(undefined)}
    >
      {losses.unsent > 0 && (
        <p>
          {plural(
            losses.unsent,
            '{count} scan or other change has not been sent yet. Logging out deletes what is waiting on this device. To keep it, stay logged in until it has been sent.',
            '{count} scans or other changes have not been sent yet. Logging out deletes what is waiting on this device. To keep it, stay logged in until it has been sent.',
          )}
        </p>
      )}
      {losses.hasText && (
        <p>
          {t(
            'You have a draft or a form that has not been sent. Logging out deletes it from this device.',
          )}
        </p>
      )}
    </ConfirmDialog>
  );
  return { start: () => void start(), question };
}
