import { Button, Dialog } from '@foyer-club/shared';
import { readTicketText, toAsciiDigits } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { Keyboard } from 'lucide-react';
import { useId, useState, type ReactNode, type SubmitEvent } from 'react';
import styles from './typed-code.module.css';
import { useFieldFocus } from './use-field-focus';
import { useUsbScanner } from './use-usb-scanner';

interface TypedCodeProps {
  onText: (text: string) => void;
}

function mistakeIn(text: string): string {
  const code = text.replace(/[\s-]/g, '');
  const stray = /[^\da-f]/iu.exec(code)?.[0];
  return stray
    ? t('A code has only digits and the letters A to F, not “{stray}”.', { stray })
    : t('A code has 32 characters, and this has {length}.', { length: code.length });
}

function CodeDialog({ onText, onClose }: TypedCodeProps & { onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [mistake, setMistake] = useState<string>();
  const fieldRef = useFieldFocus();
  const noteId = useId();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = toAsciiDigits(typed);
    if (readTicketText(text)) onText(text);
    else setMistake(mistakeIn(text));
  }

  return (
    <Dialog title={t('Type a code')} className={styles.dialog} onClose={onClose}>
      <form className={styles.form} onSubmit={submit}>
        <input
          ref={fieldRef}
          dir="ltr"
          aria-label={t('Ticket code')}
          aria-describedby={noteId}
          aria-invalid={mistake !== undefined}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setMistake(undefined);
          }}
        />
        <p id={noteId} key={mistake} role={mistake && 'alert'} className={styles.note}>
          {mistake ?? t('It is under the QR code in My Tickets. Spaces are optional.')}
        </p>
        <Button type="submit">{t('Check the code')}</Button>
      </form>
    </Dialog>
  );
}

/** Takes a ticket's code from the keyboard: typed by hand, or by a USB scanner at any time. */
export function TypedCode({ onText }: TypedCodeProps): ReactNode {
  const [isOpen, setOpen] = useState(false);

  function take(text: string): void {
    setOpen(false);
    onText(text);
  }
  useUsbScanner(take);

  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        <Keyboard aria-hidden />
        {t('Type a code')}
      </Button>
      {isOpen && <CodeDialog onText={take} onClose={() => setOpen(false)} />}
    </>
  );
}
