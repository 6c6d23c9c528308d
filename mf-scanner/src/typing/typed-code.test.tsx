import { writeTicketText } from '@foyer-club/shared/internal/rules';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { NameSearch } from '../search/name-search';
import { TypedCode } from './typed-code';

const CODE = '0123456789abcdef0123456789abcdef';
const TICKET = writeTicketText('b7-E1', CODE);
const PLACES = { ' ': 'Space', '\n': 'Enter', '\t': 'Tab', ':': 'Semicolon', '-': 'Minus' };
const onText = jest.fn();

/** The key that a US keyboard has for a character. */
const usKey = (character) => ({
  key: { '\n': 'Enter', '\t': 'Tab' }[character] ?? character,
  code:
    PLACES[character] ??
    (/\d/.test(character) ? `Digit${character}` : `Key${character.toUpperCase()}`),
  shiftKey: /[A-Z:]/.test(character),
});
const arabicKey = (character) => ({
  ...usKey(character),
  ...(/[a-z]/i.test(character) && { key: character === 'b' ? 'لا' : 'ش' }),
});
const frenchKey = (character) => ({
  ...usKey(character),
  ...(character === 'a' && { code: 'KeyQ' }),
});
const controlJ = (character) =>
  character === '\n' ? { key: 'j', code: 'KeyJ', ctrlKey: true } : usKey(character);

/** Returns the characters that were left for the page to act on. */
const scan = (text, keyOf = usKey) =>
  [...text]
    .filter((character) => fireEvent.keyDown(document.activeElement, keyOf(character)))
    .join('');
const pause = () => act(() => jest.advanceTimersByTime(300));
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

function submit(value) {
  fireEvent.change(screen.getByLabelText('Ticket code'), { target: { value } });
  press('Check the code');
}

beforeEach(() => {
  jest.useFakeTimers();
  onText.mockClear();
  render(
    <>
      <TypedCode onText={onText} />
      <NameSearch tickets={[]} />
    </>,
  );
});

test.each([
  ['a US keyboard', `${TICKET}\n`, usKey],
  ['an Arabic keyboard', `${TICKET}\n`, arabicKey],
  ['its own French layout', `${TICKET}\n`, frenchKey],
  ['Ctrl+J for a line feed', `${TICKET}\n`, controlJ],
  ['two breaks at the end', `${TICKET}\n\n`, usKey],
  ['Tab at the end', `${TICKET}\t`, usKey],
  ['nothing at the end', TICKET, usKey],
])('a USB scanner with %s gives one text, and presses nothing', (_name, text, keyOf) => {
  expect(scan(text, keyOf)).toBe('');
  pause();
  expect(onText.mock.calls).toEqual([[TICKET]]);
});

test('two tickets in a row are both read at once, and so is what is no ticket', () => {
  scan(`${TICKET}\n${CODE}\n`);
  expect(onText.mock.calls).toEqual([[TICKET], [CODE]]);
  scan('WIFI:Campus\n');
  pause();
  expect(onText).toHaveBeenLastCalledWith('WIFI:Campus');
});

test('a hand on the keyboard still works the page', () => {
  expect(scan('\t \n')).toBe('\t \n');
  scan('x');
  pause();
  expect(scan('\n')).toBe('\n');
  press('Find by name');
  expect(scan('Sara Al-Sabah\n')).toBe('Sara Al-Sabah\n');
  pause();
  expect(onText).not.toHaveBeenCalled();
});

test.each(['Type a code', 'Find by name'])('a ticket scanned into "%s" closes it', (name) => {
  press(name);
  scan(`${TICKET}\n`);
  expect(onText.mock.calls).toEqual([[TICKET]]);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a volunteer types a code, and is told what is wrong with it', () => {
  press('Type a code');
  expect(screen.getByLabelText('Ticket code')).toHaveFocus();
  submit('0123 4567');
  expect(screen.getByRole('alert')).toHaveTextContent('32 characters, and this has 8.');
  submit('O123');
  expect(screen.getByRole('alert')).toHaveTextContent('not “O”');

  submit('٠١٢٣ 4567 89AB CDEF 0123 4567 89AB CDEF');
  expect(onText.mock.calls).toEqual([['0123 4567 89AB CDEF 0123 4567 89AB CDEF']]);
  expect(screen.queryByRole('dialog')).toBeNull();
});
