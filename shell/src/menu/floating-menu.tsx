import { t } from '@foyer-club/shared/rules';
import { Menu, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLogOut } from '../session/use-log-out';
import styles from './floating-menu.module.css';
import { MenuEntries } from './menu-entries';

/** The site's menu, in the corner that a thumb reaches. It is no popover, since Safari 16 has none. */
export function FloatingMenu(): ReactNode {
  const menu = useRef<HTMLElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  const logOut = useLogOut();

  function close(): void {
    setIsOpen(false);
    toggle.current?.focus();
  }

  useEffect(() => {
    if (!isOpen) return;
    function closeOutside({ target }: Event): void {
      if (!menu.current?.contains(target as Node)) setIsOpen(false);
    }
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key === 'Escape') close();
    }
    document.addEventListener('pointerdown', closeOutside);
    document.addEventListener('keydown', closeOnEscape);
    return () => {
      document.removeEventListener('pointerdown', closeOutside);
      document.removeEventListener('keydown', closeOnEscape);
    };
  }, [isOpen]);

  return (
    <nav ref={menu} aria-label={t('Site')} className={`${styles.menu} needs-script`}>
      <button
        ref={toggle}
        type="button"
        aria-label={t('Menu')}
        aria-expanded={isOpen}
        className={styles.toggle}
        onClick={() => setIsOpen(!isOpen)}
      >
        {isOpen ? <X aria-hidden /> : <Menu aria-hidden />}
      </button>
      {isOpen && (
        <div className={styles.panel}>
          <MenuEntries onChoose={close} onLogOut={logOut.start} />
        </div>
      )}
      {logOut.question}
    </nav>
  );
}
