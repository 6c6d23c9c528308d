import { Button, Dialog } from '@foyer-club/shared';
import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import { Search } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Entrant } from '../list/entrants';
import { useFieldFocus } from '../typing/use-field-focus';
import { useUsbScanner } from '../typing/use-usb-scanner';
import { createNameFinder, type FindByName, joinName } from './find-by-name';
import { GuestRow, type GuestActions } from './guest-row';
import styles from './name-search.module.css';

const MOST_SHOWN = 20;

interface NameSearchProps extends GuestActions {
  /** Undefined until the door has a list. */
  tickets: Entrant[] | undefined;
}

interface SheetProps extends NameSearchProps {
  find: FindByName;
  onClose: () => void;
}

function summaryOf(tickets: Entrant[] | undefined, search: string, found: number): string {
  if (!tickets) return t('There is no list yet. Select an event, and its list downloads.');
  if (tickets.length === 0) return t('Nobody has a ticket for this event.');
  if (!search.trim()) return t('Type any part of the name, in any order.');
  if (found === 0)
    return t('Nobody on the list has that name. Try fewer letters, or the other script.');
  const count = formatNumber(found);
  return found > MOST_SHOWN
    ? plural(
        found,
        'The first {shown} of {count} match. Keep typing.',
        'The first {shown} of {count} matches. Keep typing.',
        { shown: MOST_SHOWN, count },
      )
    : plural(found, '{count} match', '{count} matches');
}

function SearchSheet({ tickets, find, onCheckIn, onUndo, onClose }: SheetProps): ReactNode {
  const [search, setSearch] = useState('');
  const fieldRef = useFieldFocus();
  const matches = useMemo(() => find(tickets ?? [], search), [find, tickets, search]);
  // The sheet would hide the verdict on a ticket that is scanned meanwhile.
  useUsbScanner(onClose);

  // Namesakes are sorted together, so the last one shown may have theirs just out of sight.
  const near = matches.slice(0, MOST_SHOWN + 1);
  const hasNamesake = ({ id, name }: Entrant): boolean =>
    near.some((other) => other.id !== id && joinName(other.name) === joinName(name));

  function checkIn(ticket: Entrant): void {
    onClose();
    onCheckIn(ticket);
  }

  return (
    <Dialog title={t('Find by name')} className={styles.sheet} onClose={onClose}>
      <input
        ref={fieldRef}
        type="search"
        aria-label={t('Name')}
        placeholder={t('Name')}
        dir={search ? 'auto' : undefined}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <p role="status" className={styles.summary}>
        {summaryOf(tickets, search, matches.length)}
      </p>
      {matches.length > 0 && (
        <ul className={styles.guests}>
          {matches.slice(0, MOST_SHOWN).map((ticket) => (
            <GuestRow
              key={ticket.id}
              ticket={ticket}
              hasNamesake={hasNamesake(ticket)}
              onCheckIn={checkIn}
              onUndo={onUndo}
            />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

/** For somebody with no code to show: finds their ticket, and checks it in or undoes that. */
export function NameSearch(props: NameSearchProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [find] = useState(createNameFinder);
  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        <Search aria-hidden />
        {t('Find by name')}
      </Button>
      {isOpen && <SearchSheet {...props} find={find} onClose={() => setOpen(false)} />}
    </>
  );
}
