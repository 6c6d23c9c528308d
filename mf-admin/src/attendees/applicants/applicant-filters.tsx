import { Select, type ApplicationList, type ClubEvent } from '@foyer-club/shared';
import { formatDigits } from '@foyer-club/shared/internal/rules';
import { t, type Question } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { ApplicationView, Status } from './applications-api';

export type Narrowing = Pick<ApplicationView, 'status' | 'questionId' | 'choice'>;

export const statuses = (): Record<Status, string> => ({
  pending: t('Undecided'),
  approved: t('Approved'),
  declined: t('Declined'),
});

/** What can be picked in answer, by the value that the server compares. */
function choicesOf({ kind, choices = [] }: Question): [choice: string, label: string][] {
  if (kind !== 'checkbox') return choices.map((choice) => [choice, choice]);
  return [
    [String(true), t('Yes')],
    [String(false), t('No')],
  ];
}

interface ApplicantFiltersProps {
  event: ClubEvent;
  counts: ApplicationList['counts'] | undefined;
  value: Narrowing;
  onChange: (value: Narrowing) => void;
}

export function ApplicantFilters({
  event,
  counts,
  value,
  onChange,
}: ApplicantFiltersProps): ReactNode {
  const { status, questionId, choice } = value;
  const questions = event.questions.filter((question) => choicesOf(question).length > 0);
  return (
    <>
      <Select
        label={t('Status')}
        hideLabel
        value={status}
        onChange={(e) => onChange({ ...value, status: e.target.value as Status })}
      >
        {Object.entries(statuses()).map(([known, label]) => (
          <option key={known} value={known}>
            {label}
            {counts && ` (${formatDigits(counts[known] ?? 0)})`}
          </option>
        ))}
      </Select>
      {questions.length > 0 && (
        <Select
          label={t('Answer')}
          hideLabel
          value={JSON.stringify({ questionId, choice })}
          onChange={(e) => onChange({ ...(JSON.parse(e.target.value) as Narrowing), status })}
        >
          <option value="{}">{t('Any answer')}</option>
          {questions.map((question) => (
            <optgroup key={question.id} label={question.label}>
              {choicesOf(question).map(([one, label]) => (
                <option key={one} value={JSON.stringify({ questionId: question.id, choice: one })}>
                  {label}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
      )}
    </>
  );
}
