import { SECOND } from '../../core/durations';
import { stopOnSignal } from './stop-on-signal';

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('a Ctrl-C that npm passes on as well counts once, and a later one ends the wait', () => {
  jest.useFakeTimers();
  const on = jest.spyOn(process, 'on').mockReturnThis();
  const exit = jest.spyOn(process, 'exit').mockImplementation();
  jest.spyOn(console, 'error').mockImplementation();
  const stop = jest.fn(() => new Promise(() => {}));
  stopOnSignal({ settings: { DRAIN_SECONDS: 25 }, print: () => {} }, stop);
  const [signal, receive] = on.mock.calls.find(([name]) => name === 'SIGINT');

  receive(signal);
  receive(signal);
  expect(stop).toHaveBeenCalledTimes(1);
  expect(exit).not.toHaveBeenCalled();

  jest.advanceTimersByTime(2 * SECOND);
  receive(signal);
  expect(exit).toHaveBeenCalledWith(1);
});
