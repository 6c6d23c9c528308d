import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expectBeside, fill } from '../../../test/fields';
import { AddEventForm } from './add-event-form';
import { EditEventForm } from './edit-event-form';

const TALK = {
  Title: 'Talk',
  Description: 'Talks',
  Price: '2',
  Capacity: '50',
  'Date and Time': '2027-03-14T18:00',
};
const GALA = {
  ticketTypes: [
    { id: 'general', name: 'Early', price: 1.25, issued: 2, closesAt: '2099-02-01T09:00:00.000Z' },
    { id: 't2', name: 'Crew', price: 0, quota: 5, code: 'a&b', issued: 0 },
  ],
};
const WEEKS = {
  sessions: [2, 9, 23].map((day) => {
    const on = `2099-03-${String(day).padStart(2, '0')}`;
    return {
      id: `s${day}`,
      name: `Part ${day}`,
      date: `${on}T15:00:00.000Z`,
      endDate: `${on}T16:00:00.000Z`,
    };
  }),
};

function open(form, { reply = { data: sampleEvent() }, ...options } = {}) {
  const replies = { 'POST /events': reply, 'PUT /events/update/e1': reply };
  const { user, calls } = renderPage(form, { role: 'admin', replies, ...options });
  const press = (text) => user.click(screen.getByText(text, { selector: 'button' }));
  return {
    calls,
    press,
    use: (label) => user.click(screen.getByLabelText(label)),
    async send(button) {
      const before = calls.length;
      await press(button);
      await waitFor(() => expect(calls.length).toBeGreaterThan(before));
      const { base, agreed, ...fields } = Object.fromEntries(calls[before].body);
      for (const list of ['ticketTypes', 'sessions', 'questions']) {
        if (list in fields) fields[list] = JSON.parse(fields[list]);
      }
      return fields;
    },
  };
}

const edit = (fields, options) => open(<EditEventForm event={sampleEvent(fields)} />, options);
const inRow = (name, label) => within(screen.getByRole('group', { name })).getByLabelText(label);
const type = (field, value) => act(async () => fireEvent.change(field, { target: { value } }));

describe('a new event', () => {
  test('folds away all that the simplest one does not need', () => {
    open(<AddEventForm />);
    expect(document.querySelectorAll('details')).toHaveLength(4);
    expect(document.querySelector('details[open]')).toBeNull();
  });

  test('needs approval with one tick, and asks for several choices', async () => {
    const { use, press, send } = open(<AddEventForm />);
    await fill(TALK);
    await use('Needs Approval');
    expect(screen.getByText('Add Question')).toBeVisible();
    await press('Add Question');
    await fill({ 'Question 1': 'Skills', 'Answer Type': 'choices', Choices: 'C\nGo' });
    expect(await send('Create Event')).toMatchObject({
      ticketTypes: [{ name: '', price: 2, needsApproval: true }],
      questions: [{ kind: 'choices', choices: ['C', 'Go'] }],
    });
  });

  test('is a draft only for the press that asked for one', async () => {
    const { send } = open(<AddEventForm />, { reply: failureReply(429, 'Too busy') });
    await fill(TALK);
    expect(await send('Save as Draft')).toMatchObject({ visibility: 'draft' });
    await screen.findByText('Too busy');
    expect(await send('Create Event')).not.toHaveProperty('visibility');
  });

  test('is published at a set time', async () => {
    const { press, send } = open(<AddEventForm />);
    await fill({ ...TALK, Visibility: 'scheduled' });
    await press('Schedule Event');
    await expectBeside('Publish At', 'Date is required');
    await fill({ 'Publish At': '2027-03-01T09:00' });
    expect(await send('Schedule Event')).toMatchObject({
      visibility: 'draft',
      publishAt: '2027-03-01T09:00',
    });
  });

  test('repeats, and a time that the clocks skip is named until its session is moved', async () => {
    const { press, send } = open(<AddEventForm />, { club: { timeZone: 'Europe/London' } });
    await fill({
      ...TALK,
      'Date and Time': '2027-03-21T01:30',
      Repeats: 'weekly',
      'Number of Sessions': '',
    });
    expect(screen.getByLabelText('Repeats')).toHaveDisplayValue('Every Sunday');
    await press('Create Event');
    await expectBeside('Number of Sessions', 'from 2 to 100');
    await fill({ 'Number of Sessions': '2' });
    await expectBeside('Repeats', 'The clocks skip March 28, 2027, 1:30 AM');

    await press('Edit Each Session');
    await type(inRow('Week 2', 'Starts'), '2027-03-28T03:00');
    const sent = await send('Create Event');
    expect(sent).not.toHaveProperty('date');
    expect(sent.sessions).toEqual([
      { name: 'Week 1', date: '2027-03-21T01:30' },
      { name: 'Week 2', date: '2027-03-28T03:00' },
    ]);
  });

  test('leads a host into its hub, with a session that says so', async () => {
    const replies = {
      'POST /events': { data: sampleEvent() },
      'POST /auth/refresh': failureReply(503),
    };
    const { calls, send } = open(<AddEventForm />, {
      role: 'user',
      url: '/manage/events/new',
      replies,
    });
    await fill(TALK);
    await send('Create Event');
    await waitFor(() => expect(location.pathname).toBe('/manage/events/e1'));
    expect(calls).toHaveLength(2);
  });

  test('duplicates types and the rhythm of sessions, with no id and no old time', async () => {
    const { press, send } = open(<AddEventForm original={sampleEvent({ ...GALA, ...WEEKS })} />);
    await fill({ 'Date and Time': '2099-09-01T17:00' });
    await press('Remove Image');
    const { ticketTypes, sessions, coverFrom } = await send('Create Event');
    expect(coverFrom).toBeUndefined();
    expect(ticketTypes).toEqual([
      { name: 'Early', price: 1.25 },
      { name: 'Crew', price: 0, quota: 5, code: 'a&b' },
    ]);
    expect(sessions).toEqual([
      { name: 'Part 2', date: '2099-09-01T17:00', endDate: '2099-09-01T18:00' },
      { name: 'Part 9', date: '2099-09-08T17:00', endDate: '2099-09-08T18:00' },
      { name: 'Part 23', date: '2099-09-22T17:00', endDate: '2099-09-22T18:00' },
    ]);
  });
});

describe('a saved event', () => {
  test('shows what was issued and a code’s link, and sends no list that is untouched', async () => {
    const { press, send } = edit({ ...GALA, ...WEEKS });
    expect(screen.getByText('2 tickets issued')).toBeVisible();
    expect(screen.getByLabelText('Remove ticket type 1')).toBeDisabled();
    expect(screen.getByText('http://localhost/events/e1?code=a%26b')).toBeVisible();
    await press('Remove Image');
    expect(await send('Update')).toEqual({ removeCover: 'true' });
  });

  test('keeps its first type when it gains another, and a refusal unfolds its field', async () => {
    const reply = failureReply(400, 'Too long', { 'ticketTypes.1.quota': 'Too many' });
    const { press, send } = edit(
      { ticketTypes: [{ id: 'general', name: '', price: 1.25 }] },
      { reply },
    );
    await press('Add Ticket Type');
    await press('Update');
    await expectBeside('Ticket Type 2', 'Name is required');
    await fill({ 'Ticket Type 2': 'VIP', 'Guests for Each Holder': '2' });
    await type(inRow('VIP', 'Price'), '٥');
    expect(await send('Update')).toEqual({
      guestsPerHolder: '2',
      ticketTypes: [
        { id: 'general', name: 'General', price: 1.25 },
        { name: 'VIP', price: 5 },
      ],
    });
    await waitFor(() => expect(inRow('VIP', 'Quota')).toHaveFocus());
    expect(screen.getByText('Too many')).toBeVisible();
  });

  test('renames, moves and cancels sessions', async () => {
    const { use, send } = edit(WEEKS);
    await fill({ 'Session 1': 'Intro' });
    await type(inRow('Part 23', 'Starts'), '');
    await type(inRow('Part 23', 'Starts'), '2099-03-24T19:00');
    await use('Cancel session 2');
    expect(await send('Update')).toEqual({
      sessions: [
        { ...WEEKS.sessions[0], name: 'Intro' },
        { id: 's23', name: 'Part 23', date: '2099-03-24T19:00', endDate: '2099-03-24T20:00' },
      ],
    });
  });

  test('takes the time of its last session to go', async () => {
    const { use, send } = edit({ sessions: WEEKS.sessions.slice(1, 2) });
    await use('Cancel session 1');
    expect(await send('Update')).toEqual({
      sessions: [],
      date: '2099-03-09T18:00',
      endDate: '2099-03-09T19:00',
    });
  });

  test('that was to be published later stays a draft', async () => {
    const { send } = edit({
      visibility: 'draft',
      publishAt: '2099-01-01T06:00:00.000Z',
      availableTickets: 50,
    });
    expect(screen.getByLabelText('Publish At')).toBeVisible();
    await fill({ Visibility: 'draft' });
    expect(await send('Update')).toEqual({ publishAt: '' });
  });
});
