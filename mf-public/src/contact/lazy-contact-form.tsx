import { ErrorState, Spinner } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNearViewport } from '../scrolling/use-near-viewport';
import styles from './contact-section.module.css';

/** Holds the form's place, and fetches it with Formik and yup only for a visitor who scrolls near. */
export function LazyContactForm(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const near = useNearViewport(place);
  const [form, setForm] = useState<ReactNode>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (!near || failed) return;
    import('./contact-form').then(
      ({ ContactForm }) => setForm(<ContactForm />),
      () => setFailed(true),
    );
  }, [near, failed]);

  return (
    <div ref={place} className={styles.place}>
      <noscript>{t('Turn on JavaScript to write to us here.')}</noscript>
      {failed ? (
        <ErrorState
          title={t('The form could not be loaded')}
          message={t('Check your connection.')}
          onRetry={() => setFailed(false)}
        />
      ) : (
        (form ?? (near && <Spinner label={t('Loading the form')} />))
      )}
    </div>
  );
}
