import { renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { MyFiles } from './my-files';

test('a file in one’s own record is listed, and downloaded with its token', async () => {
  const line = 'GET /record-files/f1?token=sample';
  const file = { id: 'f1', name: 'notes.txt', module: 'quiz', token: 'sample' };
  const replies = {
    'GET /user/user-id/answer-files': { data: [] },
    'GET /user/user-id/record-files': { data: [file] },
    [line]: () => new Promise(() => {}),
  };
  const { user, calls } = renderPage(<MyFiles />, { role: 'user', replies });
  expect(await screen.findByText('A file of yours in quiz: notes.txt')).toBeVisible();
  await user.click(screen.getByLabelText('Download notes.txt'));
  await waitFor(() => expect(calls.at(-1).line).toBe(line));
});
