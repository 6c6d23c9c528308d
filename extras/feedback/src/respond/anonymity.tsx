import { Dialog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import styles from './respond.module.css';

/** The promise in a line, and its limits behind a press. */
export function Anonymity(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      {t('Hosts do not see your name.')}{' '}
      <button type="button" className={styles.link} onClick={() => setIsOpen(true)}>
        {t('What is anonymous?')}
      </button>
      {isOpen && (
        <Dialog title={t('What is anonymous?')} onClose={() => setIsOpen(false)}>
          <ul className={styles.facts}>
            <li>
              {t(
                'This event’s hosts and the club’s admins see ratings and comments, with no name and no time of day. Nobody else sees them on the site.',
              )}
            </li>
            <li>
              {t(
                'They know who came, and see results as they arrive. In a small group, or from what you write, they may guess.',
              )}
            </li>
            <li>
              {t(
                'The site stores which response is yours, so that you have only one and can change it. Somebody with the site’s database or a backup could look that up.',
              )}
            </li>
          </ul>
        </Dialog>
      )}
    </>
  );
}
