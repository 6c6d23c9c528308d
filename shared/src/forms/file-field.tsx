import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { DropZone } from './drop-zone';
import { Field, type FieldProps } from './field';
import { useChosenFile } from './use-chosen-file';

interface FileFieldProps extends FieldProps {
  /** What the picker offers, such as `.pdf`. Anything, unless given. */
  accept?: string;
  /** The stored file's name, shown until another is chosen. */
  currentName?: string;
}

/** A drop zone for one file. Its value is a `File`, or `null` at first. */
export function FileField({ accept, currentName, ...field }: FileFieldProps): ReactNode {
  const { t } = useWords();
  const [file, choose] = useChosenFile(field.name);

  return (
    <Field {...field}>
      {(ties) => (
        <DropZone
          {...ties}
          name={field.name}
          accept={accept}
          icon={<FileUp size={20} aria-hidden />}
          prompt={file?.name ?? currentName ?? t('Choose a file, or drop it here')}
          onChoose={choose}
        />
      )}
    </Field>
  );
}
