import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { Dialog, useNavigate, useSession } from '../index';
import { signedIn, signedOut } from '../session/session-slice';
import { renderPage } from '../testing';
import { sampleUser } from '../testing/samples';
import { Form, SubmitButton, TextAreaField, TextField, yup } from './index';

const { useAddNoteMutation, useDeleteNoteMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    addNote: build.mutation({ query: (body) => ({ url: '/notes', method: 'POST', body }) }),
    deleteNote: build.mutation({ query: (id) => ({ url: `/notes/${id}`, method: 'DELETE' }) }),
  }),
});

/** A team's form, which knows nothing of keys or guards. */
function NoteForm({ Input = TextAreaField, name = 'note', onSaved = () => {} }) {
  const [add] = useAddNoteMutation();
  const [remove] = useDeleteNoteMutation();
  async function save(values) {
    await add(values).unwrap();
    await onSaved();
  }
  return (
    <Form initialValues={{ [name]: '' }} schema={yup.object()} onSubmit={save}>
      <Input name={name} label="Note" />
      <SubmitButton>Save</SubmitButton>
      <button type="button" onClick={() => add({ note: 'Quick' })}>
        Quick note
      </button>
      <button type="button" onClick={() => remove('1')}>
        Delete
      </button>
      <button type="button" onClick={() => remove('2')}>
        Delete another
      </button>
      <Link to="/elsewhere">Elsewhere</Link>
    </Form>
  );
}

let saved, isLosing, answered;
let byKey;
beforeEach(() => {
  [saved, isLosing, answered, byKey] = [[], true, 0, new Map()];
  localStorage.clear();
});

/** Follows the API's rule for keys, and loses its replies while `isLosing`. */
const replies = {
  'POST /notes': ({ body, headers }) => {
    answered++;
    const key = headers.get('idempotency-key') ?? Math.random();
    const [first, sent] = [byKey.get(key), JSON.stringify(body)];
    if (!first) {
      byKey.set(key, sent);
      saved.push(Object.values(body)[0]);
    }
    if (isLosing) return new Error('Lost');
    const replayed = first && { 'foyer-replayed': first === sent ? 'same-body' : 'other-body' };
    return Response.json({ id: '1' }, { status: 201, headers: replayed });
  },
  'DELETE /notes/1': () => ({ gone: saved.pop() }),
  'DELETE /notes/2': () => ({}),
};

function open(page = <NoteForm />) {
  cleanup();
  return renderPage(page, { role: 'member', url: '/notes', path: '/notes', replies });
}

const type = (value) =>
  act(async () => fireEvent.change(screen.getByLabelText('Note'), { target: { value } }));

async function press(label = 'Save') {
  const before = answered;
  fireEvent.click(screen.getByText(label));
  await waitFor(() => expect(answered).toBe(before + 1));
  await waitFor(() => expect(screen.getByText('Save')).toBeEnabled());
}

async function loseReplyTo(text) {
  await type(text);
  await press();
  await screen.findByText('An error occurred');
  isLosing = false;
}

describe('after a lost reply', () => {
  test('a second press saves nothing more, and a press after its success does', async () => {
    open();
    await loseReplyTo('Milk');
    await press();
    expect(saved).toEqual(['Milk']);
    await press();
    expect(saved).toEqual(['Milk', 'Milk']);
  });

  test('the same text after a reload is not saved again, and the page says so', async () => {
    open();
    await loseReplyTo('Milk');
    open();
    await type('Milk');
    await press();
    expect(await screen.findByText(/An earlier try had saved this already/)).toBeVisible();
    expect(saved).toEqual(['Milk']);
  });

  test('an edit is neither passed off as saved nor added unasked', async () => {
    const onSaved = jest.fn();
    open(<NoteForm onSaved={onSaved} />);
    await loseReplyTo('Milk');
    await type('Milk and eggs');
    await press();
    expect(await screen.findByText(/went through after all, without the changes/)).toBeVisible();
    expect(screen.getByLabelText('Note')).toHaveValue('Milk and eggs');
    expect([saved, onSaved.mock.calls]).toEqual([['Milk'], []]);

    await press();
    expect(saved).toEqual(['Milk', 'Milk and eggs']);
  });

  test('a later use of the form for something else is saved at once', async () => {
    open();
    await loseReplyTo('Milk');
    open();
    await type('Bread');
    await press();
    expect(saved).toEqual(['Milk', 'Bread']);
  });

  test.each([
    ['what was deleted meanwhile can be made again', 'Delete'],
    ['deleting something else does not let it be made twice', 'Delete another'],
  ])('%s', async (_title, button) => {
    const onSaved = jest.fn();
    const { user } = open(<NoteForm onSaved={onSaved} />);
    await loseReplyTo('Milk');
    await user.click(screen.getByText(button));
    await waitFor(() =>
      expect(localStorage.getItem('foyer-private:pending-keys')).toContain('deleted'),
    );
    await user.click(screen.getByText('Save'));
    await waitFor(() => expect(onSaved).toHaveBeenCalled());
    expect(saved).toEqual(['Milk']);
  });

  test('a plain button keeps its key too', async () => {
    open();
    await press('Quick note');
    isLosing = false;
    await press('Quick note');
    expect(saved).toEqual(['Quick']);
  });

  test('a password leaves no trace in storage, and is still sent once', async () => {
    open(<NoteForm name="password" />);
    await loseReplyTo('hunter2');
    expect(localStorage.getItem('foyer-private:pending-keys')).toBeNull();
    await press();
    expect(saved).toEqual(['hunter2']);
  });
});

describe('leaving', () => {
  const QUESTION = 'Leave and lose what you typed?';
  const isReloadHeld = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

  test('a long form asks before a link or a reload, once something is typed', async () => {
    const { user } = open();
    expect(isReloadHeld()).toBe(false);
    await type('An hour of work');
    expect(isReloadHeld()).toBe(true);

    await user.click(screen.getByText('Elsewhere'));
    await user.click(await screen.findByText('Keep Editing'));
    expect(screen.getByLabelText('Note')).toHaveValue('An hour of work');
    await user.click(screen.getByText('Elsewhere'));
    await user.click(await screen.findByText('Leave'));
    await waitFor(() => expect(location.pathname).toBe('/elsewhere'));
  });

  test('a short form does not', async () => {
    open(<NoteForm Input={TextField} />);
    await type('sara');
    expect(isReloadHeld()).toBe(false);
  });

  test('it asks after a failure, and moves on unasked after a success', async () => {
    function Page() {
      const navigate = useNavigate();
      return <NoteForm onSaved={() => navigate('/done')} />;
    }
    const { user } = open(<Page />);
    await loseReplyTo('Milk');
    expect(isReloadHeld()).toBe(true);
    await user.click(screen.getByText('Save'));
    await waitFor(() => expect(location.pathname).toBe('/done'));
  });

  test('what an ended session took away comes back, for its writer only', async () => {
    const Guarded = () => useSession().user && <NoteForm />;
    const { store } = open(<Guarded />);
    async function logInAgain(role) {
      await act(async () => store.dispatch(signedOut()));
      const userData = sampleUser(role);
      await act(async () => store.dispatch(signedIn({ accessToken: 'new', userData })));
      return screen.getByLabelText('Note');
    }
    await type('An hour of work');
    expect(await logInAgain('admin')).toHaveValue('');
    expect(await logInAgain('member')).toHaveValue('An hour of work');
  });

  test('it asks before its dialog closes', async () => {
    function Page() {
      const [isOpen, setIsOpen] = useState(true);
      return (
        <Dialog open={isOpen} title="New note" onClose={() => setIsOpen(false)}>
          <NoteForm />
        </Dialog>
      );
    }
    const { user } = open(<Page />);
    await type('An hour of work');
    await user.click(screen.getByLabelText('Close'));
    expect(screen.getByText(QUESTION)).toBeVisible();
    await user.click(screen.getByText('Leave'));
    expect(screen.queryByText('New note')).toBeNull();
  });
});
