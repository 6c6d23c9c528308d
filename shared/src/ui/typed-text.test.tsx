import { render, screen } from '@testing-library/react';
import { TypedText } from './typed-text';

test.each([
  ['See https://example.com/a?b=1&c=2.', 'https://example.com/a?b=1&c=2'],
  ['(map: https://example.com/hall)', 'https://example.com/hall'],
  ['https://example.com/C_(language), then', 'https://example.com/C_(language)'],
  ['سجل في www.example.com/join، اليوم', 'https://www.example.com/join'],
  ['<b>javascript:go()</b> "https://example.com"', 'https://example.com'],
])('%s links to %s, and stays as typed', (text, address) => {
  const { container } = render(<TypedText text={text} />);
  expect(screen.getByRole('link')).toHaveAttribute('href', address);
  expect(container.textContent).toBe(text);
});

test('each line follows most of its words', () => {
  render(<TypedText text={'Python هي لغة برمجة\n\nPython is a language that we like'} />);
  expect(screen.getByText(/هي/)).toHaveAttribute('dir', 'rtl');
  expect(screen.getByText(/is a/)).toHaveAttribute('dir', 'auto');
});
