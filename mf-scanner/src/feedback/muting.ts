const MUTED_KEY = 'mf-scanner:muted';

/** The choice, where the browser would not store it. */
let unsavedChoice: boolean | undefined;

export function isMuted(): boolean {
  try {
    return unsavedChoice ?? localStorage.getItem(MUTED_KEY) === 'true';
  } catch {
    return false;
  }
}

export function setMuted(muted: boolean): void {
  try {
    localStorage.setItem(MUTED_KEY, String(muted));
    unsavedChoice = undefined;
  } catch {
    unsavedChoice = muted;
  }
}
