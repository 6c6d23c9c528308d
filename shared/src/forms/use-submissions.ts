import { useRef, useState } from 'react';
import { randomId } from '../api/pending-keys';
import { during, type Submission } from '../api/send-once';

interface Submissions {
  /** Runs a form's `onSubmit`, whose calls then carry that form's keys. */
  submit: (values: object, work: () => unknown) => Promise<void>;
  /** The values that last went through. */
  sent?: object;
  /** Whether the latest submission has a call under way. */
  isWaiting: () => boolean;
}

export function useSubmissions(draft?: string): Submissions {
  const [formId] = useState(randomId);
  const [sent, setSent] = useState<object>();
  const latest = useRef<Submission>(undefined);

  async function submit(values: object, work: () => unknown): Promise<void> {
    const submission: Submission = { owner: draft ?? formId, keys: new Set() };
    latest.current = submission;
    await during(submission, work);
    if (submission.call !== 'failed') setSent(values);
  }

  return { submit, sent, isWaiting: () => latest.current?.call === 'waiting' };
}

const LONG_FORM_FIELDS = 4;

/** One with room for paragraphs, or with more to fill in than a log-in. */
export function isLongForm(form: HTMLFormElement): boolean {
  const fields = form.querySelectorAll('input:not([type=password], [type=hidden]), select');
  return form.querySelector('textarea') !== null || fields.length >= LONG_FORM_FIELDS;
}
