import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLogOut } from '../session/use-log-out';
import { MenuEntries } from './menu-entries';
import styles from './site-menu.module.css';

interface SiteMenuProps {
  /** The names of the landmark, and of its button. */
  label: string;
  buttonLabel: string;
  /** What the button shows. */
  face: (isOpen: boolean) => ReactNode;
  place: 'floating' | 'inHeader';
}

/** The site's menu behind a button. It is no popover, since Safari 16 has none. */
export function SiteMenu({ label, buttonLabel, face, place }: SiteMenuProps): ReactNode {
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
    // Tab has left it. A page that moves the focus by itself must not close it.
    document.addEventListener('keyup', closeOutside);
    document.addEventListener('keydown', closeOnEscape);
    return () => {
      document.removeEventListener('pointerdown', closeOutside);
      document.removeEventListener('keyup', closeOutside);
      document.removeEventListener('keydown', closeOnEscape);
    };
  }, [isOpen]);

  return (
    <nav ref={menu} aria-label={label} className={`${styles[place]} needs-script`}>
      <button
        ref={toggle}
        type="button"
        aria-label={buttonLabel}
        aria-expanded={isOpen}
        className={styles.toggle}
        onClick={() => setIsOpen(!isOpen)}
      >
        {face(isOpen)}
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
