import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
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

/** A native modal dialog. Its children exist only while it is open, and focus returns afterwards. */
export function Dialog({ open = true, ...rest }: DialogProps): ReactNode {
  return open && <OpenDialog {...rest} />;
}

function OpenDialog({ title, onClose, children, className }: DialogProps): ReactNode {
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

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, className)}
      onCancel={(event) => {
        // A file input's own cancel event bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === event.currentTarget;
      }}
      onClick={(event) => {
        if (pressedBackdrop.current && event.target === event.currentTarget) onClose();
      }}
    >
      <div className={styles.heading}>
        <h2 id={titleId} dir="auto">
          {title}
        </h2>
        <IconButton label="Close" size="sm" onClick={onClose}>
          <X aria-hidden />
        </IconButton>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
