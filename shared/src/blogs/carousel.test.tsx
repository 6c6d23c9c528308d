import { act, fireEvent, render, screen } from '@testing-library/react';
import { Carousel } from './carousel';

function open() {
  render(<Carousel images={['/a', '/b', '/c']} label="Photos" intervalMs={2000} />);
  return screen.getByRole('group', { name: 'Photos' });
}
const pass = (ms: number) => act(() => jest.advanceTimersByTime(ms));

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.restoreAllMocks());

test('buttons, arrow keys and swipes turn it, and it wraps at both ends', () => {
  const carousel = open();
  fireEvent.click(screen.getByRole('button', { name: 'Previous image' }));
  expect(carousel).toHaveTextContent('3 / 3');
  expect(screen.getByRole('img')).toHaveAttribute('src', '/c?w=960');
  fireEvent.keyDown(screen.getByRole('button', { name: 'Next image' }), { key: 'ArrowRight' });
  expect(carousel).toHaveTextContent('1 / 3');
  fireEvent.touchStart(screen.getByRole('img'), { changedTouches: [{ clientX: 200 }] });
  fireEvent.touchEnd(screen.getByRole('img'), { changedTouches: [{ clientX: 100 }] });
  expect(carousel).toHaveTextContent('2 / 3');
});

test.each([
  ['the pointer', fireEvent.pointerEnter, fireEvent.pointerLeave],
  ['the focus', fireEvent.focus, fireEvent.blur],
])('it advances by itself, except while it has %s', (_, arrive, leave) => {
  const carousel = open();
  arrive(carousel);
  pass(2000);
  expect(carousel).toHaveTextContent('1 / 3');
  leave(carousel);
  pass(2000);
  expect(carousel).toHaveTextContent('2 / 3');
});

test('it stays still for a visitor who asks for reduced motion', () => {
  jest.spyOn(window, 'matchMedia').mockReturnValue({ matches: true } as MediaQueryList);
  const carousel = open();
  pass(2000);
  expect(carousel).toHaveTextContent('1 / 3');
});
