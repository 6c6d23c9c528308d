import { act, fireEvent, screen, waitFor } from '@testing-library/react';

/** Sets fields by their labels, as pasting would. */
export async function fill(values: Record<string, string | File>) {
  for (const [label, value] of Object.entries(values)) {
    const field = await screen.findByLabelText(label);
    const target = value instanceof File ? { files: [value] } : { value };
    await act(async () => fireEvent.change(field, { target }));
  }
}

export function expectBeside(label: string, message: string) {
  return waitFor(() => {
    expect(screen.getByLabelText(label, { selector: ':not([role=group])' })).toBeInvalid();
    expect(
      screen.getByLabelText(label, { selector: ':not([role=group])' }),
    ).toHaveAccessibleDescription(expect.stringContaining(message));
  });
}
