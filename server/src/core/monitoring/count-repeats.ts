import { MINUTE } from '../durations';

const QUIET_TIME = MINUTE;
const MOST_REMEMBERED = 100;

/**
 * Lets each complaint through once a minute. The function gives how many like it were held back
 * since the last, or undefined to hold this one back.
 */
export function countRepeats(now: () => number): (complaint: string) => number | undefined {
  const heard = new Map<string, { at: number; repeats: number }>();
  return (complaint) => {
    const last = heard.get(complaint);
    if (last && now() - last.at < QUIET_TIME) {
      last.repeats++;
      return undefined;
    }
    if (heard.size >= MOST_REMEMBERED) heard.clear();
    heard.set(complaint, { at: now(), repeats: 0 });
    return last?.repeats ?? 0;
  };
}
