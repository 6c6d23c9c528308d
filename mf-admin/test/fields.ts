import { act, fireEvent, screen, waitFor } from '@testing-library/react';

// A row that has no name yet is labelled like its name field.
const FIELD = { selector: ':not([role=group])' };

/** Sets fields by their labels, as pasting would. */
export async function fill(values: Record<string, string | File>) {
  for (const [label, value] of Object.entries(values)) {
    const field = await screen.findByLabelText(label, FIELD);
    const target = value instanceof File ? { files: [value] } : { value };
    await act(async () => fireEvent.change(field, { target }));
  }
}

export function expectBeside(label: string, message: string) {
  return waitFor(() => {
    const field = screen.getByLabelText(label, FIELD);
    expect(field).toBeInvalid();
    expect(field).toHaveAccessibleDescription(expect.stringContaining(message));
  });
}
