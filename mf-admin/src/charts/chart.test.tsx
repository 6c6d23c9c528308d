import { inLanguage, languageOf } from '@foyer-club/shared/internal/rules';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Chart } from './chart';

const points = [
  { label: 'Mon', fullLabel: 'Monday', value: 10 },
  { label: 'Tue', value: 0 },
  { label: 'Wed', value: 40 },
  { label: 'Thu', value: 20 },
];

function draw(kind) {
  render(
    <Chart kind={kind} summary="Wednesday leads." columns={['Day', 'Tickets']} points={points} />,
  );
  return screen.getByRole('img', { name: 'Wednesday leads.' });
}

test('bars are as tall as their values, from zero', () => {
  const heights = [...draw('bar').querySelectorAll('rect')].map((bar) =>
    bar.getAttribute('height'),
  );
  expect(heights).toEqual(['25%', '0%', '100%', '50%']);
});

test('a line passes through every value', () => {
  expect(draw('line').querySelector('path')).toHaveAttribute(
    'd',
    'M12.5,75L37.5,100L62.5,0L87.5,50',
  );
});

test('in Arabic, time runs from the right', () => {
  const plot = inLanguage(languageOf('ar', 'latn', {}), () => draw('bar'));
  const bars = [...plot.querySelectorAll('rect')];
  expect(bars.map((bar) => bar.getAttribute('x'))).toEqual(['81.5%', '56.5%', '31.5%', '6.5%']);
  expect(bars[0]).toHaveAttribute('width', '12%');
});

test('somebody who cannot see the chart can read its numbers', async () => {
  draw('bar');
  await userEvent.click(screen.getByText('Show the numbers'));
  expect(screen.getByRole('row', { name: 'Monday 10' })).toBeVisible();
  expect(screen.getByRole('row', { name: 'Tue 0' })).toBeVisible();
});
