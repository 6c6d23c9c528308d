import { createContext } from 'react';
import { readFailure } from '../api/failure';
import { t } from '../rules';

/**
 * Why the last submit failed. It is kept apart from Formik's errors, which every blur overwrites.
 */
export interface Refusal {
  /** The messages that have a field to stand beside. */
  fieldErrors: Record<string, string>;
  /** The other messages, for the top of the form. */
  notices: string[];
  /** What was submitted. A field's message lasts until its value differs. */
  values: object;
}

export const RefusalContext = createContext<Refusal | undefined>(undefined);

/** The network or a proxy gave up, so the server may have done it. */
function isUnanswered(error: unknown): boolean {
  const { status, code } = readFailure(error, '');
  if (status) return !code && (status === 502 || status === 504);
  const kind = (error as { status?: unknown } | undefined)?.status;
  return kind === 'FETCH_ERROR' || kind === 'TIMEOUT_ERROR';
}

/** Sorts a failed call's messages by where `form` can show them, each one once. */
export function placeMessages(
  error: unknown,
  fallback: string,
  form: HTMLFormElement | null,
): Omit<Refusal, 'values'> {
  const { message, errors, code } = readFailure(error, fallback);
  const all = Object.entries(errors);
  const placed = all.filter(([name]) => form?.elements.namedItem(name));
  const notices = new Set([message, ...all.map(([, text]) => text)]);
  // A record's refusal repeats the first of its errors, after that field's key.
  const [first] = code === 'field_invalid' ? all : [];
  if (first) notices.delete(placed.includes(first) ? message : first[1]);
  if (isUnanswered(error))
    notices.add(
      t(
        'No answer came, so this may have gone through all the same. Check your connection. It is safe to press again.',
      ),
    );
  for (const [, text] of placed) notices.delete(text);
  return { fieldErrors: Object.fromEntries(placed), notices: [...notices] };
}
