import { fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { ConfirmDialog } from './confirm-dialog';

function DeleteButton({ onConfirm }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Delete</button>
      <ConfirmDialog
        open={open}
        title="Delete event"
        confirmLabel="Yes, Delete"
        onConfirm={onConfirm}
        onClose={() => setOpen(false)}
      >
        Sure?
      </ConfirmDialog>
    </>
  );
}

async function openDialog() {
  const user = userEvent.setup({ delay: null });
  const onConfirm = jest.fn();
  render(<DeleteButton onConfirm={onConfirm} />);
  await user.click(screen.getByText('Delete'));
  return { user, onConfirm, dialog: screen.getByRole('dialog', { name: 'Delete event' }) };
}

test.each([
  ['Cancel', (user) => user.click(screen.getByText('Cancel'))],
  ['the close button', (user) => user.click(screen.getByLabelText('Close'))],
  ['the backdrop', (user, dialog) => user.click(dialog)],
  ['Escape', (user, dialog) => fireEvent(dialog, new Event('cancel'))],
])('%s closes a dialog unconfirmed, and focus returns', async (_, leave) => {
  const { user, onConfirm, dialog } = await openDialog();
  await leave(user, dialog);

  expect(dialog).not.toBeInTheDocument();
  expect(screen.getByText('Delete')).toHaveFocus();
  expect(onConfirm).not.toHaveBeenCalled();
});

test('dragging from the text onto the backdrop leaves a dialog open to confirm', async () => {
  const { user, onConfirm, dialog } = await openDialog();
  fireEvent.pointerDown(screen.getByText('Sure?'));
  fireEvent.click(dialog);
  await user.click(screen.getByText('Yes, Delete'));

  expect(onConfirm).toHaveBeenCalledTimes(1);
});
