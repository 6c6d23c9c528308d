import { renderPage } from '@foyer-club/shared/testing';
import { act, cleanup, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { VerdictScreen } from '../verdict/verdict-screen';
import { SoundToggle } from './sound-toggle';
import { useWakeLock } from './use-wake-lock';

let pitches = [];

class FakeNode {
  gain = { setValueAtTime: () => this.gain, linearRampToValueAtTime: () => this.gain };
  constructor(_audio, options) {
    this.start = () => pitches.push(options.frequency);
  }
  connect = (next) => next;
  stop() {}
}
Object.assign(window, {
  GainNode: FakeNode,
  OscillatorNode: FakeNode,
  AudioContext: class {
    state = 'suspended';
    resume = async () => (this.state = 'running');
  },
});

function signalOf(verdict) {
  pitches = [];
  navigator.vibrate = jest.fn();
  renderPage(<VerdictScreen outcome={{ verdict, message: '' }} />);
  return { pitches, vibration: navigator.vibrate.mock.calls.flat(2) };
}

function setVisibility(value) {
  Object.defineProperty(document, 'visibilityState', { value, configurable: true });
  return act(async () => document.dispatchEvent(new Event('visibilitychange')));
}

test('after a first touch, each kind of verdict sounds and feels different, until muted', () => {
  render(<SoundToggle />);
  expect(signalOf('admitted').pitches).toEqual([]);
  fireEvent.pointerUp(document.body);
  const signals = ['admitted', 'alreadyUsed', 'notATicket'].map(signalOf);
  for (const sense of ['pitches', 'vibration'])
    expect(new Set(signals.map((signal) => signal[sense].join()).filter(Boolean)).size).toBe(3);

  fireEvent.click(screen.getByRole('button', { name: 'Turn sound off' }));
  cleanup();
  render(<SoundToggle />);
  expect(signalOf('admitted')).toEqual({ ...signals[0], pitches: [] });
  fireEvent.click(screen.getByRole('button', { name: 'Turn sound on' }));
  expect(signalOf('admitted')).toEqual(signals[0]);
});

test('the screen stays awake after a refusal and after a switch of apps, until the door closes', async () => {
  let held = 0;
  const grant = async () => (held++, { release: async () => held-- });
  const request = jest.fn(grant).mockRejectedValueOnce(new Error('Not before a touch'));
  navigator.wakeLock = { request };
  const { unmount } = renderHook(useWakeLock);
  await act(async () => {});
  await act(async () => document.body.click());
  expect(held).toBe(1);

  await setVisibility('hidden');
  expect(held).toBe(0);
  await setVisibility('visible');
  expect(held).toBe(1);
  await act(async () => unmount());
  expect(held).toBe(0);
});

test('a silenced iPhone sounds at the door, unless the door is muted or closed', () => {
  // Safari's silent switch mutes Web Audio in every session but one for playback.
  const audioSession = { type: 'auto' };
  Object.assign(navigator, { audioSession });
  const { unmount } = render(<SoundToggle />);
  expect(audioSession.type).toBe('playback');
  fireEvent.click(screen.getByRole('button', { name: 'Turn sound off' }));
  expect(audioSession.type).toBe('auto');
  fireEvent.click(screen.getByRole('button', { name: 'Turn sound on' }));
  unmount();
  expect(audioSession.type).toBe('auto');
});
