import { Button, Notice } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import styles from './copy-field.module.css';

/** Text to take elsewhere. It answers in place, because a dialog covers the toasts. */
export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse the one that it has.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setOutcome('refused');
    }
  }

  return (
    <div role="group" aria-label={label} className={styles.field}>
      <p className={styles.label}>{label}</p>
      <Button variant="secondary" size="sm" aria-live="polite" onClick={() => void copy()}>
        {outcome === 'copied' ? <Check aria-hidden /> : <Copy aria-hidden />}
        {outcome === 'copied' ? t('Copied') : t('Copy')}
      </Button>
      <code ref={code} dir="ltr">
        {text}
      </code>
      {outcome === 'refused' && (
        <Notice tone="danger">
          {t('The browser did not allow copying. Copy the selected text.')}
        </Notice>
      )}
    </div>
  );
}
