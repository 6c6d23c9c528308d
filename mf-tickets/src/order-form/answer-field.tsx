import {
  CheckboxField,
  SelectField,
  TextAreaField,
  TextField,
  useField,
} from '@foyer-club/shared/forms';
import { isFileAnswer } from '@foyer-club/shared/internal/rules';
import { t, type Answers, type Question } from '@foyer-club/shared/rules';
import { useEffect, type ReactNode } from 'react';
import { ChoicesField } from './choices-field';
import { FileField, type FileFieldProps } from './file-field';

export function emptyAnswer({ kind }: Question): Answers[string] {
  if (kind === 'choices') return [];
  return kind === 'checkbox' ? false : '';
}

function fits({ kind }: Question, answer: unknown): boolean {
  if (kind === 'choices') return Array.isArray(answer);
  if (kind === 'file') return answer === '' || isFileAnswer(answer);
  return typeof answer === (kind === 'checkbox' ? 'boolean' : 'string');
}

type AnswerFieldProps = { question: Question } & Pick<FileFieldProps, 'eventId' | 'onUploads'>;

export function AnswerField({ question, ...upload }: AnswerFieldProps): ReactNode {
  const { id, label, kind, required, choices = [] } = question;
  const field = {
    name: `answers.${id}`,
    label: required ? label : t('{label} (optional)', { label }),
  };
  const [{ value }, , { setValue }] = useField<unknown>(field.name);

  // A host can add a question, or change its kind, while the form is open.
  const isReady = fits(question, value);
  useEffect(() => {
    if (!isReady) void setValue(emptyAnswer(question));
  }, [isReady, question, setValue]);

  if (!isReady) return null;
  switch (kind) {
    case 'checkbox':
      return <CheckboxField {...field} />;
    case 'text':
      return <TextField {...field} autoComplete="off" />;
    case 'longText':
      return <TextAreaField {...field} />;
    case 'link':
      return (
        <TextField
          {...field}
          type="url"
          autoComplete="off"
          hint={t('A whole link, starting with https://')}
        />
      );
    case 'choices':
      return <ChoicesField {...field} choices={choices} />;
    case 'file':
      return <FileField {...field} {...upload} />;
    case 'choice':
      return (
        <SelectField {...field}>
          <option value="">{t('Choose...')}</option>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {choice}
            </option>
          ))}
        </SelectField>
      );
  }
}
