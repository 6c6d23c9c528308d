import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';

export const IMAGES = 'Upload Images (Max 10)';
export const PREVIEW = {
  'POST /blogs/preview': ({ body }) => ({ html: `<p>~${body.content}</p>` }),
};

/** Enters each labelled field, sets it as pasting or picking would, and leaves it. */
export async function enter(values: Record<string, string | File[]>) {
  for (const [label, value] of Object.entries(values)) {
    const field = await screen.findByLabelText(label);
    const target = typeof value === 'string' ? { value } : { files: value };
    await act(async () => fireEvent.change(field, { target }));
    await act(async () => fireEvent.blur(field));
  }
}

export function expectProblem(label: string, message: string) {
  return waitFor(() => {
    const field = screen.getByLabelText(label);
    expect(field).toBeInvalid();
    expect(field).toHaveAccessibleDescription(expect.stringContaining(message));
  });
}

/** Deletes the drafts as logging out does. It never ends if the editor holds the database open. */
export function deleteDrafts() {
  cleanup();
  return new Promise((resolve) => {
    indexedDB.deleteDatabase('foyer-private:blog-drafts').onsuccess = resolve;
  });
}
