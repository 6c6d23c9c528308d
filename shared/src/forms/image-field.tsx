import { clsx } from 'clsx';
import { useField } from 'formik';
import { ImageUp } from 'lucide-react';
import { useCallback, useState, type ChangeEvent, type ReactNode } from 'react';
import { Field, type FieldProps } from './field';
import styles from './image-field.module.css';

interface ImageFieldProps extends FieldProps {
  /** What the picker offers: PNG and JPEG unless given. Check the type in the schema too. */
  accept?: string;
  /** The stored picture, shown until another is chosen. */
  currentUrl?: string;
}

/** A drop zone for one picture, with a preview. Its value is a `File`, or `null` at first. */
export function ImageField({
  accept = 'image/png,image/jpeg',
  currentUrl,
  ...field
}: ImageFieldProps): ReactNode {
  const [{ value: file }, , { setValue, setTouched }] = useField<File | null>(field.name);
  const [dragging, setDragging] = useState(false);

  const choose = (event: ChangeEvent<HTMLInputElement>): void => {
    const chosen = event.target.files?.[0];
    // Cancelling the picker empties the input, which must not lose the earlier choice.
    if (!chosen) return;
    void setTouched(true, false);
    void setValue(chosen);
  };

  return (
    <Field {...field}>
      {(ties) => (
        <div className={clsx(styles.zone, dragging && styles.dragging)}>
          {file && <FilePreview key={`${file.name} ${file.lastModified}`} file={file} />}
          {!file && currentUrl && (
            <img src={currentUrl} alt="Current image" className={styles.preview} />
          )}
          <span className={styles.prompt}>
            <ImageUp size={20} aria-hidden />
            <span dir="auto">
              {file?.name ?? `Choose ${currentUrl ? 'another' : 'an'} image, or drop it here`}
            </span>
          </span>
          <input
            {...ties}
            type="file"
            name={field.name}
            accept={accept}
            onChange={choose}
            onDragEnter={() => setDragging(true)}
            onDragLeave={() => setDragging(false)}
            onDrop={() => setDragging(false)}
          />
        </div>
      )}
    </Field>
  );
}

function FilePreview({ file }: { file: File }): ReactNode {
  const [unreadable, setUnreadable] = useState(false);
  const showFile = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  if (unreadable) return null;
  return (
    <img
      ref={showFile}
      alt="Chosen image"
      className={styles.preview}
      onError={() => setUnreadable(true)}
    />
  );
}
