import type { Account } from './test-site';

export const ASKS_FOR_FILE = {
  questions: JSON.stringify([{ id: 'cv', label: 'Your CV', kind: 'file', required: true }]),
};

export function answerForm(content = 'A sample.', name = 'cv.txt'): FormData {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return form;
}

export const uploadAnswer = (
  account: Account,
  { id }: { id: string },
  content?: string,
  name?: string,
) => account.post(`/events/${id}/answer-files`, answerForm(content, name));
