import { afterEach, expect, jest, test } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import { SteadyList } from './steady-list';

afterEach(() => void jest.useRealTimers());

/** Each text's first letter is its id. */
const listOf = (...texts: string[]): ReactNode => (
  <SteadyList
    questions={texts.map((text) => ({ id: text.charAt(0), text, event: '7', createdAt: '' }))}
  >
    {({ text }) => text}
  </SteadyList>
);
const rows = (hidden = false): unknown[] =>
  screen.getAllByRole('listitem', { hidden }).map((row) => row.textContent);
const wait = (ms: number): void => act(() => void jest.advanceTimersByTime(ms));

test('rows change under a finger, but move only a while after it has lifted', () => {
  jest.useFakeTimers();
  const { rerender } = render(listOf('a', 'b', 'c'));
  const list = screen.getByRole('list');
  fireEvent(list, new MouseEvent('pointerdown', { bubbles: true, buttons: 1 }));

  rerender(listOf('d', 'c, changed', 'b'));
  wait(10_000);
  expect(rows(true)).toEqual(['a', 'b', 'c, changed', 'd']);
  expect(rows()).not.toContain('a');

  fireEvent.pointerUp(list);
  wait(2000);
  expect(rows(true)).toHaveLength(4);
  wait(1100);
  expect(rows(true)).toEqual(['d', 'c, changed', 'b']);
});

test('a list that is left alone moves at once, and then rests', () => {
  jest.useFakeTimers();
  const { rerender } = render(listOf('a', 'b'));
  rerender(listOf('b', 'a'));
  wait(100);
  expect(rows()).toEqual(['b', 'a']);

  rerender(listOf('a', 'b'));
  wait(2000);
  expect(rows()).toEqual(['b', 'a']);
});
