import { EVERYBODY, type Rules } from './rule';

export const LIVE_RULES: Rules = {
  // Each path is judged by itself. A stream with nothing to watch ends at once.
  'POST /live': { allowed: EVERYBODY, prepare: () => ({ body: { paths: ['/nothing'] } }) },
};
