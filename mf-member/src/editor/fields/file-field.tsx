import { DropZone, Field, useFormikContext } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { FileCheck, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlogValues } from '../blog-values';

export function FileField(): ReactNode {
  const { values, setFieldValue, setFieldTouched } = useFormikContext<BlogValues>();
  const chosenName = values.file?.name ?? values.existingFile;
  const Icon = chosenName ? FileCheck : FileUp;
  const hint = chosenName
    ? t('Choose or drop another file to replace it.')
    : t('Any kind of file. Readers get it as a download.');

  function choose([file]: File[]): void {
    void setFieldTouched('file', true, false);
    void setFieldValue('file', file);
  }

  return (
    <Field name="file" label={t('File')} hint={hint}>
      {(ties) => (
        <DropZone
          {...ties}
          name="file"
          icon={<Icon size={20} aria-hidden />}
          prompt={chosenName || t('Choose a file, or drop it here')}
          onChoose={choose}
          onLeave={() => void setFieldTouched('file')}
        />
      )}
    </Field>
  );
}
