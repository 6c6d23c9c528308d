import { act, fireEvent, render, screen } from '@testing-library/react';
import { Reveal } from './reveal';

/** Renders it on a page with `leftOver` pixels still to scroll, and returns a way to scroll it. */
function open(leftOver: number) {
  jest.useFakeTimers();
  render(<Reveal>Text</Reveal>);
  const block = screen.getByText('Text');
  window.scrollY = 1;
  jest
    .spyOn(document.documentElement, 'scrollHeight', 'get')
    .mockReturnValue(innerHeight + 1 + leftOver);
  return (pixelsInView: number) => {
    block.getBoundingClientRect = () => ({ top: innerHeight - pixelsInView }) as DOMRect;
    fireEvent.scroll(window);
    act(() => jest.advanceTimersByTime(99));
    return block.dataset.reveal;
  };
}

test('content appears 120 pixels into the window, and stays', () => {
  expect([-50, 120, 121, -50].map(open(2000))).toEqual(['waiting', 'waiting', 'shown', 'shown']);
});

test('content at the end of the page appears although it cannot come that far', () => {
  expect([-50, 30].map(open(0))).toEqual(['waiting', 'shown']);
});
