import { useEffect, useEffectEvent } from 'react';
import { isBreak, isCharacter, KeyBurst } from './key-burst';

/** Longer than a slow Bluetooth scanner takes between two keys. */
const QUIET_MS = 300;
/** Anything shorter is a hand on the keyboard. */
const SHORTEST_TEXT = 8;

/** Reports what a scanner that acts as a keyboard types, and keeps its keys from the page. */
export function useUsbScanner(onText: (text: string) => void): void {
  const report = useEffectEvent(onText);

  useEffect(() => {
    let burst: KeyBurst | undefined;
    let isInField = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A field keeps what is typed into it, until that proves to be a ticket's QR text.
    const isScanning = (): boolean => burst !== undefined && (!isInField || burst.startsAsTicket);

    function finish(): void {
      if (burst && isScanning() && burst.text.length >= SHORTEST_TEXT) report(burst.text);
      burst = undefined;
    }

    function onKeyDown(event: KeyboardEvent): void {
      // Autofill sends key events that have no key.
      if (!event.key) return;
      // Outside a burst, Space, Enter and Tab work the page as usual.
      const belongs = isCharacter(event) ? burst || event.key !== ' ' : burst && isBreak(event);
      if (!belongs) return;
      if (!burst) isInField = event.target instanceof HTMLInputElement;
      burst ??= new KeyBurst();
      if (!event.repeat) burst.add(event);
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET_MS);
      if (!isScanning()) return;

      // Even the first letter: it would pick another event in a focused dropdown.
      event.preventDefault();
      // The break between a ticket's two lines is not its end.
      if (isBreak(event) && burst.ticketText) {
        finish();
        // An empty burst takes the second break that some scanners send.
        burst = new KeyBurst();
        isInField = false;
      }
    }

    addEventListener('keydown', onKeyDown, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKeyDown, true);
    };
  }, []);
}
