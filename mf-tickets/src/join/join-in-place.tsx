import { useSession, type SlotProps } from '@foyer-club/shared';
import { isAllowed, TICKET_HOLDER_ROLES } from '@foyer-club/shared/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { JoinPanel } from './join-panel';
import { LogInToJoin } from './log-in-to-join';
import { useCodeForms } from './use-code-forms';

/** Takes anybody from Join to a ticket, on the event's own page. Until it is asked, it draws nothing. */
export default function JoinInPlace({ event, wish, onTaken }: SlotProps['event-join']): ReactNode {
  const { user, status } = useSession();
  const forms = useCodeForms(status === 'signedOut');
  const [isNewcomer, setNewcomer] = useState(false);
  if (isNewcomer && !user) setNewcomer(false);

  // The page itself tells a scanner why not.
  const isBarred = user && !isAllowed(TICKET_HOLDER_ROLES, user.role);
  useEffect(() => {
    if (isBarred && wish) onTaken();
  }, [isBarred, wish, onTaken]);
  if (isBarred) return null;

  if (user) {
    return (
      <JoinPanel
        key={user.id}
        {...{ event, wish, onTaken }}
        afterwards={isNewcomer && forms && <forms.MoreDetails />}
      />
    );
  }
  if (!wish || !forms) return null;
  return <LogInToJoin event={event} forms={forms} onNewAccount={() => setNewcomer(true)} />;
}
