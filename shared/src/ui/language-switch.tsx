import { clsx } from 'clsx';
import { Languages } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { fetchRoute } from '../api/fetch-route';
import { usePlatform } from '../platform/platform-context';
import { toast } from '../platform/toast';
import { useHydrated } from '../platform/use-hydrated';
import { useWords } from '../platform/words';
import { ENGLISH } from '../rules/internal';
import { noteLanguage } from '../session/language-memory';
import { ConfirmDialog } from './confirm-dialog';
import styles from './language-switch.module.css';

const PATIENCE_MS = 8000;

/** Leads to this page in the site's other language, or offers them all where there are several. */
export function LanguageSwitch({ className }: { className?: string }): ReactNode {
  const { t } = useWords();
  const { language = ENGLISH, languages = [] } = usePlatform();
  const { pathname, search, hash } = useLocation();
  const isHydrated = useHydrated();
  const [asking, setAsking] = useState<string>();

  function addressIn(code: string): string {
    const query = new URLSearchParams(search);
    query.set('lang', code);
    // The server knows only part of the address, and React corrects a link only when it changes.
    return isHydrated ? `${pathname.replace(/^\/+/, '/')}?${query}${hash}` : `?${query}`;
  }

  async function open(code: string): Promise<void> {
    const wasAsked = asking !== undefined;
    setAsking(undefined);
    // With no network, the page would give way to the browser's error, or to itself.
    const answer = await fetchRoute('GET /club', AbortSignal.timeout(PATIENCE_MS)).catch(() => {});
    if (!answer?.ok)
      return void toast.error(t('Changing the language needs a connection. Please try again.'));
    noteLanguage('picked', code);
    if (wasAsked)
      addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), {
        capture: true,
      });
    location.replace(addressIn(code));
  }

  function pick(event: MouseEvent, code: string): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (document.querySelector('[data-unsaved]')) setAsking(code);
    else void open(code);
  }

  const look = className ?? styles.switch;
  const others = languages.filter(({ code }) => code !== language.code);
  const links = others.map(({ code, name }) => (
    <a
      key={code}
      href={addressIn(code)}
      lang={code}
      hrefLang={code}
      className={look}
      onClick={(event) => pick(event, code)}
      suppressHydrationWarning
    >
      {others.length === 1 && <Languages aria-hidden />}
      {name}
    </a>
  ));

  return (
    <>
      {links.length > 1 ? (
        <details className={clsx(styles.menu, !className && styles.floating)}>
          <summary className={look}>
            <Languages aria-hidden />
            {t('Language')}
          </summary>
          <div>{links}</div>
        </details>
      ) : (
        links
      )}
      {asking && (
        <ConfirmDialog
          open
          title={t('Change the language and lose what you typed?')}
          confirmLabel={t('Change Language')}
          cancelLabel={t('Keep Editing')}
          onConfirm={() => void open(asking)}
          onClose={() => setAsking(undefined)}
        >
          <p>{t('What you entered here has not been saved or sent.')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
