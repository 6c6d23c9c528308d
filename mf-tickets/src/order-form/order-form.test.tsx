import { sampleTicket, ticketedEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import RegistrationPage from '../registration/registration-page';

jest.mock('../saved/use-save-tickets', () => ({ useSaveTickets: () => undefined }));

const EVENT = 'GET /events/e1';
const STATUS = 'GET /tickets/checkTicketStatus/user-id/e1';
const REGISTER = 'POST /tickets/createTicket';
const JOIN = 'POST /events/e1/waitlist';
const UNLOCK = 'POST /events/e1/unlock';
const GO = 'REGISTER IN THE EVENT';
const typeOf = (name, price, more = {}) => ({
  id: name,
  name,
  price,
  available: 50,
  state: 'open',
  ...more,
});
const [early, regular] = [typeOf('Early', 3, { available: 2 }), typeOf('Regular', 5)];
const why = { id: 'why', label: 'Why', kind: 'longText', required: true };
const gala = (changes = {}) => ({
  data: ticketedEvent({ ticketTypes: [early, regular], guestsPerHolder: 2, ...changes }),
});
const radio = (name) => screen.findByRole('radio', { name });

function open(event, more: Replies = {}, query = '') {
  const replies: Replies = {
    [EVENT]: event,
    [STATUS]: { isPurchased: false },
    [REGISTER]: { message: 'You are registered!', data: sampleTicket() },
    [JOIN]: { position: 1 },
    ...more,
  };
  const page = renderPage(<RegistrationPage />, { role: 'user', url: `/?id=e1${query}`, replies });
  const press = async (name) => page.user.click(await screen.findByRole('button', { name }));
  return {
    ...page,
    replies,
    press,
    fill: async (label, text) => page.user.type(await screen.findByLabelText(label), text),
    expectSent: (call, body) =>
      waitFor(() =>
        expect(page.calls.findLast(({ line }) => line === call)?.body).toMatchObject(body),
      ),
  };
}

test('a type and named guests give the total, and go with the registration', async () => {
  const later = typeOf('Late', 9, { state: 'notYet', opensAt: '2031-03-02T15:00:00Z' });
  const { user, press, fill, expectSent } = open(gala({ ticketTypes: [later, early, regular] }));
  expect(await radio(/Late.*On sale from/)).toBeDisabled();
  expect(await radio(/Early.*2 seats left/)).toBeChecked();
  await user.click(await radio(/Regular/));
  await press('Add a guest');
  await press(GO);
  await screen.findByText('Enter your guest’s name');
  await fill('Name of guest 1', 'Sample guest');
  expect(screen.getByText(/Pay KWD.10.000 at the door/)).toBeVisible();
  await press(GO);
  await expectSent(REGISTER, {
    ticketData: {
      ticketTypeId: 'Regular',
      guests: [{ name: 'Sample guest' }],
      seenPrice: { amount: 5 },
    },
  });
});

test('a type that is removed is not swapped for another, and what was typed stays', async () => {
  const refused = { [REGISTER]: failureReply(400, 'No such type.') };
  const { user, press, fill, replies, expectSent } = open(gala({ questions: [why] }), refused);
  await fill('Why', 'To dance');
  replies[EVENT] = gala({ questions: [why], ticketTypes: [regular] });
  await press(GO);
  await screen.findByText(/no longer offered. Please choose another/);
  expect(screen.queryByRole('button', { name: GO })).toBeNull();
  await user.click(await radio(/Regular/));
  expect(screen.queryByText('No such type.')).toBeNull();
  await press(GO);
  await expectSent(REGISTER, {
    ticketData: { ticketTypeId: 'Regular', answers: { why: 'To dance' } },
  });
});

test('a type that sells out offers its line, and keeps the guests for another type', async () => {
  const refused = { [REGISTER]: failureReply(400, 'Sold out.') };
  const { user, press, fill, replies, expectSent } = open(gala(), refused);
  await press('Add a guest');
  await fill('Name of guest 1', 'Sample guest');
  replies[EVENT] = gala({ ticketTypes: [{ ...early, state: 'full' }, regular] });
  await press(GO);
  await press('Join the waitlist');
  await expectSent(JOIN, { ticketTypeId: 'Early', seenPrice: { amount: 3 } });
  await user.click(await radio(/Regular/));
  expect(screen.getByLabelText('Name of guest 1')).toHaveValue('Sample guest');
});

test('a wrong code in the link says so, and a right one chooses its type', async () => {
  const unlock = ({ body }) =>
    body.code === 'VIP' ? { data: [typeOf('Speaker', 0)] } : failureReply(400, 'Wrong code.');
  const { user, press, fill, calls, expectSent } = open(
    gala({ takesCode: true }),
    { [UNLOCK]: unlock },
    '&code=OLD',
  );
  await screen.findByText('Wrong code.');
  await user.clear(screen.getByLabelText('Access code'));
  await fill('Access code', 'VIP{Enter}');
  await waitFor(async () => expect(await radio(/Speaker/)).toBeChecked());
  expect(calls.map(({ line }) => line)).not.toContain(REGISTER);
  await press(GO);
  await expectSent(REGISTER, { ticketData: { ticketTypeId: 'Speaker', code: 'VIP' } });
});

test('an applicant sends choices and a file, sees where they stand, and withdraws', async () => {
  const file = { id: 'f1', name: 'cv.pdf' };
  const questions = [
    { id: 'skills', label: 'Skills', kind: 'choices', required: true, choices: ['Code', 'Art'] },
    { id: 'cv', label: 'CV', kind: 'file', required: true },
  ];
  const ticketTypes = [typeOf('Hacker', 0, { needsApproval: true })];
  const { user, press, replies, expectSent } = open(gala({ questions, ticketTypes }), {
    'POST /events/e1/answer-files': { data: file },
    [REGISTER]: () => {
      replies[STATUS] = { isPurchased: false, application: { id: 'a1', status: 'pending' } };
      return { message: 'Sent.', application: { id: 'a1' } };
    },
    'DELETE /applications/a1': () => (replies[STATUS] = { isPurchased: false, message: 'Done.' }),
  });
  await user.click(await screen.findByLabelText('Art'));
  await user.upload(screen.getByLabelText('CV'), new File(['x'], 'cv.pdf'));
  await screen.findByRole('button', { name: 'Remove the file' });
  await press('Apply to join');
  await expectSent(REGISTER, { ticketData: { answers: { skills: ['Art'], cv: file } } });
  await press(/^Withdraw application/);
  await press('Yes, Withdraw');
  expect(await screen.findByRole('button', { name: 'Apply to join' })).toBeEnabled();
});

test('somebody who was declined reads the hosts’ message', async () => {
  const application = { id: 'a1', status: 'declined', message: 'Try again in spring.' };
  open(gala({ ticketTypes: [typeOf('Hacker', 0, { needsApproval: true })] }), {
    [STATUS]: { isPurchased: false, application },
  });
  expect(await screen.findByText('Try again in spring.')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Apply to join' })).toBeNull();
});
