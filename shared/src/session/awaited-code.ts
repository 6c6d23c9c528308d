const ITEM = 'foyer:awaited-code';
/** As long as the code lasts. */
const KEPT_MS = 15 * 60_000;

/** A log-in that waits for its mailed code. */
export interface AwaitedCode {
  email: string;
  remember: boolean;
  /** The event on whose page it began. */
  eventId?: string;
  sentAt: number;
}

/** It outlasts the tab, which a phone may discard while its owner is in the mail app. */
export function readAwaitedCode(): AwaitedCode | undefined {
  try {
    const awaited = JSON.parse(localStorage.getItem(ITEM) ?? '{}') as AwaitedCode;
    if (Date.now() - awaited.sentAt < KEPT_MS) return awaited;
  } catch {
    // Storage is blocked.
  }
  keepAwaitedCode(undefined);
  return undefined;
}

export function keepAwaitedCode(awaited: AwaitedCode | undefined): void {
  try {
    if (awaited) localStorage.setItem(ITEM, JSON.stringify(awaited));
    else localStorage.removeItem(ITEM);
  } catch {
    // The step then lasts as long as the page.
  }
}
