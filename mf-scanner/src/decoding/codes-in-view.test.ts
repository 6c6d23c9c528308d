import { CodesInView, GONE_AFTER_MS } from './codes-in-view';

test('a page that was hidden for a minute still knows the ticket in view', () => {
  const codes = new CodesInView();
  codes.add('ticket');
  codes.noteFrame(undefined, 60_000);
  expect(codes.has('ticket')).toBe(true);
  codes.noteFrame(undefined, 60_000 + GONE_AFTER_MS);
  expect(codes.has('ticket')).toBe(false);
});

test('two tickets held side by side are both remembered', () => {
  const codes = new CodesInView();
  codes.add('left');
  codes.add('right');
  for (let frame = 0; frame < 100; frame++)
    codes.noteFrame(frame % 2 ? 'left' : 'right', frame * 100);
  expect([codes.has('left'), codes.has('right')]).toEqual([true, true]);
});
