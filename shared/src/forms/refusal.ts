import { createContext } from 'react';
import { readFailure } from '../api/failure';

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

const UNREACHED = 'The site could not be reached. Check your connection.';

/** Sorts a failed call's messages by where `form` can show them, each one once. */
export function placeMessages(
  error: unknown,
  fallback: string,
  form: HTMLFormElement | null,
): Omit<Refusal, 'values'> {
  const { message, errors } = readFailure(error, fallback);
  const all = Object.entries(errors);
  const placed = all.filter(([name]) => form?.elements.namedItem(name));
  const notices = new Set([message, ...all.map(([, text]) => text)]);
  if ((error as { status?: unknown } | undefined)?.status === 'FETCH_ERROR') notices.add(UNREACHED);
  for (const [, text] of placed) notices.delete(text);
  return { fieldErrors: Object.fromEntries(placed), notices: [...notices] };
}
