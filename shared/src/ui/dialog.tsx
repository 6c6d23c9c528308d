import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useWords } from '../platform/words';
import { IconButton } from './button';
import styles from './dialog.module.css';

interface DialogProps {
  /** True unless given, so a dialog can also be shown by mounting it. */
  open?: boolean;
  title: string;
  /** Called for the close button, Escape and a click on the backdrop. */
  onClose: () => void;
  children: ReactNode;
  className?: string;
}

/** Sent to a dialog before it closes. Whoever cancels it can close it later, by calling its `detail`. */
export const CLOSE_REQUEST = 'foyer:close';

/** A native modal dialog. Its children exist only while it is open, and focus returns afterwards. */
export function Dialog({ open = true, ...rest }: DialogProps): ReactNode {
  return open && <OpenDialog {...rest} />;
}

function OpenDialog({ title, onClose, children, className }: DialogProps): ReactNode {
  const { t } = useWords();
  const ref = useRef<HTMLDialogElement>(null);
  // A text selection that is dragged out onto the backdrop also ends in a click there.
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function requestClose(): void {
    const request = new CustomEvent(CLOSE_REQUEST, { cancelable: true, detail: onClose });
    if (ref.current?.dispatchEvent(request)) onClose();
  }

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, className)}
      onCancel={(event) => {
        // A file input's own cancel event bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        requestClose();
      }}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === event.currentTarget;
      }}
      onClick={(event) => {
        if (pressedBackdrop.current && event.target === event.currentTarget) requestClose();
      }}
    >
      <div className={styles.heading}>
        <h2 id={titleId} dir="auto">
          {title}
        </h2>
        <IconButton label={t('Close')} size="sm" onClick={requestClose}>
          <X aria-hidden />
        </IconButton>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
