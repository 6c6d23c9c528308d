import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import {
  emailRule,
  Form,
  ImageField,
  PasswordField,
  SubmitButton,
  TextAreaField,
  TextField,
  yup,
} from '.';

function renderForm(onSubmit = jest.fn(), email = 'sara@example.edu') {
  render(
    <Form
      initialValues={{ note: '', email, password: '', cover: null }}
      schema={yup.object({ email: emailRule({ required: 'Required' }) })}
      onSubmit={onSubmit}
      failureMessage="Could not save."
    >
      <TextAreaField name="note" label="Note" />
      <TextField name="email" label="Email" hint="We never share it." />
      <PasswordField name="password" label="Password" autoComplete="new-password" />
      <ImageField name="cover" label="Cover" currentUrl="/old.png" />
      <SubmitButton busyLabel="Saving...">Save</SubmitButton>
    </Form>,
  );
  return userEvent.setup({ delay: null });
}

const refuse = (message, errors) =>
  jest.fn().mockRejectedValue({ status: 400, data: { message, errors } });
const email = () => screen.getByLabelText('Email');

test('a field complains once it is left, and stops when it is put right', async () => {
  const user = renderForm(jest.fn(), '');
  await user.type(email(), 'sara');
  expect(email()).toBeValid();

  await user.tab();
  await waitFor(() =>
    expect(email()).toHaveAccessibleDescription('Invalid email address We never share it.'),
  );
  await user.type(email(), '@example.edu');
  await waitFor(() => expect(email()).toBeValid());
});

test('submitting with a mistake leads to the field, and sends nothing', async () => {
  const onSubmit = jest.fn();
  await renderForm(onSubmit, '').click(screen.getByText('Save'));

  await waitFor(() => expect(email()).toHaveFocus());
  expect(onSubmit).not.toHaveBeenCalled();
});

test('the server’s word on a field shows once, and stays until the field changes', async () => {
  const user = renderForm(refuse('Taken.', { email: 'Taken.' }));
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(email()).toHaveFocus());
  await user.tab();
  expect(email()).toHaveAccessibleDescription('Taken. We never share it.');
  expect(screen.queryByRole('alert')).not.toBeInTheDocument();

  await user.type(email(), 'x');
  expect(email()).toBeValid();
});

test('a refusal with no field of its own shows on top, and takes the focus', async () => {
  await renderForm(refuse('Check the form.', { token: 'The link is spent.' })).click(
    screen.getByText('Save'),
  );

  const notice = await screen.findByRole('alert');
  expect(notice).toHaveTextContent('Check the form.The link is spent.');
  await waitFor(() => expect(notice).toHaveFocus());
});

test('a double click sends once, and the button is busy until the answer', async () => {
  let answer;
  const onSubmit = jest.fn(() => new Promise((resolve) => (answer = resolve)));
  await renderForm(onSubmit).dblClick(screen.getByText('Save'));
  await waitFor(() => expect(onSubmit).toHaveBeenCalledTimes(1));
  expect(screen.getByText('Saving...')).toBeDisabled();

  await act(async () => answer());
  expect(screen.getByText('Save')).toBeEnabled();
});

test('a password can be shown and hidden again', async () => {
  const user = renderForm();
  await user.click(screen.getByLabelText('Show password'));
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'text');

  await user.click(screen.getByLabelText('Hide password'));
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'password');
});

test('a chosen picture replaces the stored one in the preview, and is submitted', async () => {
  const onSubmit = jest.fn();
  const user = renderForm(onSubmit);
  const picture = new File(['picture'], 'IMG_1.JPG', { type: 'image/jpeg' });
  expect(screen.getByRole('img')).toHaveAttribute('src', '/old.png');

  await user.upload(screen.getByLabelText('Cover'), picture);
  expect(screen.getByRole('img')).toHaveAttribute('src', expect.stringMatching(/^blob:/));
  expect(screen.getByText('IMG_1.JPG')).toBeVisible();

  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(onSubmit.mock.calls[0][0].cover).toBe(picture));
});

test.each([
  [{ status: 'FETCH_ERROR' }, true],
  [{ status: 'TIMEOUT_ERROR' }, true],
  [{ status: 'PARSING_ERROR', originalStatus: 504 }, true],
  [{ status: 500 }, false],
])('after %j, the form says that it may have gone through: %s', async (error, isSaid) => {
  await renderForm(jest.fn().mockRejectedValue(error)).click(screen.getByText('Save'));
  expect(await screen.findByText('Could not save.')).toBeVisible();
  expect(screen.queryByText(/may have gone through.*safe to press again/) !== null).toBe(isSaid);
});
