import { clsx } from 'clsx';
import {
  useState,
  type ChangeEvent,
  type ComponentProps,
  type FocusEvent,
  type ReactNode,
} from 'react';
import styles from './drop-zone.module.css';

interface DropZoneProps extends Omit<ComponentProps<'input'>, 'type' | 'onChange' | 'onBlur'> {
  icon: ReactNode;
  prompt: string;
  /** Gets one file or more. */
  onChoose: (files: File[]) => void;
  /** Called when focus moves on, and not when the picker opens. */
  onLeave?: () => void;
}

/** A file input that also takes dropped files, for use in a `Field`. Its children go above the prompt. */
export function DropZone({
  icon,
  prompt,
  onChoose,
  onLeave,
  className,
  children,
  ...input
}: DropZoneProps): ReactNode {
  const [dragging, setDragging] = useState(false);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = Array.from(target.files ?? []);
    // Otherwise a file that was removed could not be chosen again.
    target.value = '';
    if (files.length > 0) onChoose(files);
  }

  function leave({ target }: FocusEvent): void {
    if (document.activeElement !== target) onLeave?.();
  }

  return (
    <div className={clsx(styles.zone, dragging && styles.dragging, className)}>
      {children}
      <span className={styles.prompt}>
        {icon}
        <span dir="auto">{prompt}</span>
      </span>
      <input
        {...input}
        type="file"
        title={prompt}
        onChange={choose}
        onBlur={leave}
        onDragEnter={() => setDragging(true)}
        onDragLeave={() => setDragging(false)}
        onDrop={() => setDragging(false)}
      />
    </div>
  );
}
