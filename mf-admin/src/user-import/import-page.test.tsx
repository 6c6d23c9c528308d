import { LIMITS } from '@foyer-club/shared/rules';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import ImportPage from './import-page';

const SARA = { row: 2, name: 'Sara', email: 'sara@example.edu', role: 'admin' };
const REPORT = {
  users: [SARA],
  existing: [],
  problems: [{ row: 5, message: 'The name is missing.' }],
  notes: [],
  columns: [],
  questions: [],
};

async function choose(preview, file = new File(['a list'], 'members.csv')) {
  const page = renderPage(<ImportPage />, {
    role: 'admin',
    replies: { 'POST /user/import/preview': preview, 'POST /user/import': REPORT },
  });
  await page.user.upload(screen.getByLabelText('Member list'), file);
  return page;
}

test('an admin sees problems and new admins before anything is imported', async () => {
  const { user, calls } = await choose(REPORT);
  await screen.findByText('1 person will get the Admin role:');
  expect(screen.getByLabelText('Left out').textContent).toBe('Row 5The name is missing.');
  expect(calls.map(({ line }) => line)).toEqual(['POST /user/import/preview']);

  await user.click(screen.getByText('Import 1 person'));
  await screen.findByText(/^Imported 1 person\./);
  expect(screen.queryByText('Import 1 person')).toBeNull();
});

test('a list of people who all have accounts offers no import', async () => {
  await choose({ ...REPORT, users: [], existing: [SARA] });
  await screen.findByText('Already have an account (1)');
  expect(screen.queryByText(/^Import \d/)).toBeNull();
});

test('a refused file shows the cause', async () => {
  await choose(failureReply(400, 'The file is empty.'));
  expect((await screen.findByRole('alert')).textContent).toBe('The file is empty.');
});

test('a file past the limit is not sent', async () => {
  const file = new File([new Uint8Array(LIMITS.importBytes + 1)], 'members.csv');
  const { calls } = await choose(REPORT, file);
  await screen.findByText(/larger than 10 MB/);
  expect(calls).toEqual([]);
});

test('the preview says how many will be mailed, and who opted out', async () => {
  await choose({ ...REPORT, users: [SARA, { ...SARA, row: 3, role: 'user', optedOut: true }] });
  expect(await screen.findByText(/^Preview: 2 people/)).toHaveTextContent(
    /1 person will get an email .* 1 person opted out of mail/,
  );
  expect(screen.getByLabelText('To import').lastChild).toHaveTextContent('Opted out');
});

test('the admin settles a doubt and changes a column, and the import follows both', async () => {
  const columns = [
    { letter: 'A', heading: 'Name', sample: 'Sara', fills: ['name'] },
    { letter: 'B', heading: 'Uni email', sample: 's@example.edu', fills: [] },
    { letter: 'C', heading: 'Own email', sample: 's@example.org', fills: [] },
    { letter: 'D', heading: 'Phone', sample: '51234567', fills: ['phoneNumber'] },
  ];
  const asking = { ...REPORT, users: [], questions: [{ field: 'email', message: 'Which one?' }] };
  const { user, calls } = await choose(({ body }) => ({
    ...(body.get('columns') ? REPORT : asking),
    columns,
  }));
  await screen.findByText('Which one?');
  expect(screen.getByLabelText('Full name')).toHaveDisplayValue('A: Name · Sara');
  expect(screen.queryByText(/^(Import \d|Preview:)/)).toBeNull();

  await user.selectOptions(screen.getByLabelText('Email'), 'C');
  await screen.findByText('Import 1 person');
  await user.selectOptions(screen.getByLabelText('Phone'), 'Not read');
  await user.click(await screen.findByText('Import 1 person'));
  await screen.findByText(/^Imported 1 person\./);
  expect(calls.at(-1).body.get('columns')).toBe('email=C,phoneNumber=');
});
