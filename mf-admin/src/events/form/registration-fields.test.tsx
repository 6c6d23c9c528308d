import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { expectBeside, fill } from '../../../test/fields';
import { questionsRule } from '../questions/questions-rule';
import { InHub } from '../../../test/in-hub';
import AddEventPage from './add-event-page';
import EditEventPage from './edit-event-page';

const number = { id: 'q1', label: 'Student number', kind: 'text', required: true };
const diet = {
  id: 'q2',
  label: 'Diet',
  kind: 'choice',
  required: false,
  choices: ['Any', 'Vegan'],
};
const TIMES = {
  endDate: '2099-03-02T20:00:00.000Z',
  registrationOpensAt: '2099-02-01T06:00:00.000Z',
};

function open(page, changes = {}, saved: object = { data: sampleEvent() }) {
  const replies = {
    'GET /events/e1': { data: sampleEvent(changes) },
    'PUT /events/update/e1': saved,
    'POST /events': saved,
  };
  const { user, calls } = renderPage(<InHub>{page}</InHub>, {
    role: 'admin',
    url: '/?id=e1&from=e1',
    replies,
  });
  return {
    press: async (text) => user.click(await screen.findByText(text)),
    use: async (label) => user.click(await screen.findByLabelText(label)),
    async sent() {
      await waitFor(() => expect(location.pathname).toBe('/admin/allEvents'));
      const { base, agreed, ...fields } = Object.fromEntries(calls.at(-1).body);
      return fields;
    },
  };
}

test('an admin sets and clears times on the club’s clocks, and nothing else is sent', async () => {
  const { press, sent } = open(<EditEventPage />, { ...TIMES, questions: [diet], waiting: 4 });
  expect(await screen.findByLabelText('End Time')).toHaveValue('2099-03-02T23:00');
  expect(screen.getByLabelText('Registration Opens')).toHaveValue('2099-02-01T09:00');
  expect(screen.getByText('Seats that you add go to the 4 waiting first.')).toBeVisible();
  await fill({ 'Registration Opens': '', 'Registration Closes': '2099-03-01T12:00' });
  await press('Update');
  expect(await sent()).toEqual({
    registrationOpensAt: '',
    registrationClosesAt: '2099-03-01T12:00',
  });
});

test('an end time on show stays put when the start moves', async () => {
  const { press, sent } = open(<EditEventPage />, TIMES);
  await fill({ 'Date and Time': '2099-03-02T19:00' });
  await press('Update');
  expect(await sent()).toEqual({ date: '2099-03-02T19:00', endDate: '2099-03-02T23:00' });
});

test('times in the wrong order are refused beside their field', async () => {
  const endDate = 'The event must end after it starts';
  const { press } = open(<EditEventPage />, {}, failureReply(400, endDate, { endDate }));
  await fill({ 'End Time': '2099-03-01T19:00' });
  await press('Update');
  await expectBeside('End Time', endDate);
});

test('an admin adds, moves and removes questions, and kept ones keep their ids', async () => {
  const { press, use, sent } = open(<EditEventPage />, { questions: [number, diet] });
  await use('Remove question 1');
  await press('Add Question');
  expect(screen.getByRole('textbox', { name: 'Question 2' })).toHaveFocus();
  await fill({ Choices: 'Any' });
  await press('Update');
  await expectBeside('Question 2', 'Every question needs its wording');
  await expectBeside('Choices', 'A choice question needs at least 2 choices');

  await fill({ 'Question 2': 'Team', Choices: ' Any \n\nHalal\n' });
  await use('Move question 2 up');
  await press('Update');
  expect(JSON.parse((await sent()).questions)).toEqual([
    { label: 'Team', kind: 'text', required: false },
    { ...diet, choices: ['Any', 'Halal'] },
  ]);
});

test('an eleventh question cannot be added', async () => {
  const questions = [...'0123456789'].map((id) => ({ ...number, id }));
  open(<EditEventPage />, { questions });
  expect(await screen.findByText('At most 10 questions')).toBeDisabled();
});

test.each([
  ['A question must be 200 characters or less', { label: 'x'.repeat(201) }],
  ['at least 2 choices', { choices: '' }],
  ['at most 30 choices', { choices: Array.from({ length: 31 }, (_, n) => n).join('\n') }],
  ['A choice must be 100 characters or less', { choices: `a\n${'x'.repeat(101)}` }],
  ['the same choice twice', { choices: 'a\n a' }],
])('a bad question is refused with "%s"', async (message, changes) => {
  const question = { ...diet, choices: 'a\nb', ...changes };
  await expect(questionsRule.validate([question])).rejects.toThrow(message);
});

test('a duplicate has everything of its original but the dates', async () => {
  const { press, sent } = open(<AddEventPage />, { ...TIMES, questions: [number] });
  expect(await screen.findByAltText('Current image')).toBeVisible();
  await press('Create Event');
  await expectBeside('Date and Time', 'Date is required');

  await fill({ 'Date and Time': '2099-04-02T18:00' });
  await press('Create Event');
  expect(await sent()).toEqual({
    coverFrom: 'e1',
    eventType: 'in-person',
    title: 'Sample event',
    description: 'An evening of talks.',
    price: '1.250',
    capacity: '50',
    location: 'Main hall',
    date: '2099-04-02T18:00',
    questions: JSON.stringify([{ ...number, id: undefined }]),
  });
});
