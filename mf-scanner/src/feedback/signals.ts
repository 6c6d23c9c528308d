import { isMuted } from './muting';

interface Signal {
  wave: OscillatorType;
  /** In hertz. */
  pitches: number[];
  noteSeconds: number;
  vibration: number[];
}

// Told apart by pitch and by rhythm, in a loud hall or a pocket.
const SIGNALS = {
  green: { wave: 'sine', pitches: [880, 1320], noteSeconds: 0.1, vibration: [80] },
  red: { wave: 'square', pitches: [311, 233], noteSeconds: 0.25, vibration: [250, 100, 250] },
  amber: { wave: 'triangle', pitches: [587], noteSeconds: 0.3, vibration: [60, 60, 60, 60, 60] },
} satisfies Record<string, Signal>;

export type Tone = keyof typeof SIGNALS;

let audio: AudioContext | undefined;

/** Browsers allow sound only once this has run during a touch or a key press. */
export function unlockSound(): void {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

/** Lets the signals through an iPhone's silent switch, until the result is called. */
export function overrideSilentMode(): () => void {
  // Only Safari has it, so the DOM's types do not.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  return () => {
    if (audioSession) audioSession.type = 'auto';
  };
}

function play({ wave, pitches, noteSeconds }: Signal): void {
  // Notes given to a suspended context would all sound when it resumes.
  if (audio?.state !== 'running') return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const end = start + noteSeconds;
    const volume = new GainNode(audio);
    // Fading out avoids a click.
    volume.gain.setValueAtTime(0.4, start).setValueAtTime(0.4, end - 0.03);
    volume.gain.linearRampToValueAtTime(0, end);
    const note = new OscillatorNode(audio, { type: wave, frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}

/** Sounds and vibrates a verdict. Muting leaves the vibration. */
export function signal(tone: Tone): void {
  if (!isMuted()) play(SIGNALS[tone]);
  // Chrome logs an error for a vibration before the first touch.
  if (navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate?.(SIGNALS[tone].vibration);
}
