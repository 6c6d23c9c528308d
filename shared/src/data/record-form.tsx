import type { FormikHelpers, FormikProps } from 'formik';
import { useState, type ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { yup } from '../forms/field-rules';
import { Form } from '../forms/form';
import { UploadProgress } from '../forms/upload-progress';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import type { CollectionDeclaration } from '../rules/collections';
import type { Source } from './data-api';
import { findChanges, toFormValues, toNewRecord } from './form-values';
import { useCreate, useUpdate, type Values } from './use-write';

export interface RecordFormProps<Row, Input> {
  /** The record to change. Without one, the form creates records. */
  record?: Row;
  /** What a new record holds beside what is typed, such as its event. */
  fixed?: Partial<Input>;
  /** What a new record's controls start with. */
  initialValues?: Partial<Input>;
  /** Checks to make before the server's own. */
  schema?: AnyObjectSchema;
  onSaved?: (record: Row) => unknown;
  children: ReactNode | ((form: FormikProps<Values>) => ReactNode);
  className?: string;
  'aria-label'?: string;
}

type Row = Values & { id: string };

interface Props extends RecordFormProps<Row, Values> {
  source: Source;
  fields: CollectionDeclaration['fields'];
}

export function RecordForm({
  source,
  fields,
  record,
  fixed,
  initialValues = {},
  schema = yup.object(),
  onSaved,
  children,
  ...form
}: Props): ReactNode {
  const { t } = useWords();
  const { timeZone } = useClub();
  const [create] = useCreate<Row>(source);
  const [update] = useUpdate<Row>(source);
  const [start, setStart] = useState(() => toFormValues(fields, record ?? initialValues, timeZone));
  const [progress, setProgress] = useState<number>();

  async function save(values: Values, { resetForm }: FormikHelpers<Values>): Promise<void> {
    const options = { onProgress: setProgress };
    const writing = record
      ? update({ ...findChanges(fields, start, values, timeZone), id: record.id }, options)
      : create({ ...toNewRecord(fields, values, timeZone), ...fixed }, options);
    const saved = await writing.unwrap().finally(() => setProgress(undefined));

    const next = record ? toFormValues(fields, saved, timeZone) : start;
    setStart(next);
    resetForm({ values: next });
    await onSaved?.(saved);
  }

  return (
    <Form
      {...form}
      initialValues={start}
      schema={schema}
      onSubmit={save}
      failureMessage={t('Something went wrong. Please try again.')}
    >
      {(formik) => (
        <>
          {typeof children === 'function' ? children(formik) : children}
          {progress !== undefined && <UploadProgress progress={progress} />}
        </>
      )}
    </Form>
  );
}
