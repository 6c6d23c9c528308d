import type { FoundCode } from './decoder-messages';
import type { Decode } from './start-decoder';

const NEAR_PIXELS = 8;

const isSame = (one: FoundCode, other: FoundCode | undefined): boolean =>
  one.text === other?.text &&
  one.corners.every(({ x, y }, index) => {
    const corner = other.corners[index];
    return corner && Math.hypot(corner.x - x, corner.y - y) <= NEAR_PIXELS;
  });

/**
 * Decodes the `sure` way until the `quick` one has found the same first code in the same place.
 * Browsers differ in the quick way, and a door that reads nothing would show no error.
 */
export function preferOnceProved(quick: Decode, sure: Decode): Decode {
  let isProved: boolean | undefined;
  return async (frame) => {
    if (isProved) return quick(frame).catch(() => sure(frame));
    const found = await sure(frame);
    if (found) isProved ??= isSame(found, await quick(frame).catch(() => undefined));
    return found;
  };
}
