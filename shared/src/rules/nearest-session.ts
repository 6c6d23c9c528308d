/** People queue before a session starts, even while the one before it is still on. */
const EARLY_MS = 15 * 60_000;

interface Span {
  startsAt: number;
  endsAt: number;
}

/** The session that a door serves at a time: one that is on, or else the closest to being so. */
export function nearestSession<Session extends Span>(
  sessions: Session[],
  time: number,
): Session | undefined {
  const gap = ({ startsAt, endsAt }: Span): number =>
    Math.max(0, startsAt - EARLY_MS - time, time - endsAt);
  const fromStart = ({ startsAt }: Span): number => Math.abs(startsAt - time);
  return [...sessions].sort((a, b) => gap(a) - gap(b) || fromStart(a) - fromStart(b))[0];
}
