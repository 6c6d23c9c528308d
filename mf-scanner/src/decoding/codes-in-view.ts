/** Glare or a shaking hand hides a code for less time than this. */
export const GONE_AFTER_MS = 1500;

/** Remembers the codes that were dealt with, for as long as they stay in front of the camera. */
export class CodesInView {
  // Absence is timed from a frame without the code, so a stalled or hidden page forgets nothing.
  readonly #missingSince = new Map<string, number | undefined>();

  get isEmpty(): boolean {
    return this.#missingSince.size === 0;
  }

  has(text: string): boolean {
    return this.#missingSince.has(text);
  }

  add(text: string): void {
    this.#missingSince.set(text, undefined);
  }

  clear(): void {
    this.#missingSince.clear();
  }

  noteFrame(seen: string | undefined, now: number): void {
    for (const [text, since = now] of this.#missingSince) {
      if (text === seen) this.add(text);
      else if (now - since >= GONE_AFTER_MS) this.#missingSince.delete(text);
      else this.#missingSince.set(text, since);
    }
  }
}
