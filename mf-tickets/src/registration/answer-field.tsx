import { CheckboxField, SelectField, TextField, useField } from '@foyer-club/shared/forms';
import { t, type Answers, type Question } from '@foyer-club/shared/rules';
import { useEffect, type ReactNode } from 'react';

export function emptyAnswer({ kind }: Question): Answers[string] {
  return kind === 'checkbox' ? false : '';
}

export function AnswerField({ question }: { question: Question }): ReactNode {
  const { id, label, kind, required, choices = [] } = question;
  const field = {
    name: `answers.${id}`,
    label: required ? label : t('{label} (optional)', { label }),
  };
  const [{ value }, , { setValue }] = useField<unknown>(field.name);

  // An admin can add a question, or change its kind, while the form is open.
  const empty = emptyAnswer(question);
  const isReady = typeof value === typeof empty;
  useEffect(() => {
    if (!isReady) void setValue(empty);
  }, [isReady, empty, setValue]);

  if (!isReady) return null;
  if (kind === 'checkbox') return <CheckboxField {...field} />;
  if (kind === 'text') return <TextField {...field} autoComplete="off" />;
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
