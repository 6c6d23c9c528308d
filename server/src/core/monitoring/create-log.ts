import { pino, type DestinationStream, type Logger } from 'pino';
import { describeRequest } from '../http/describe-request';
import { outageOf } from '../http/unavailable';
import type { Settings } from '../config/read-settings';
import { inEnglish } from '../languages/speaking';
import { say } from '../refusals/wording';
import { countRepeats } from './count-repeats';
import { hideSecrets } from './hide-secrets';

const WARN = 40;

/** Only these fields: others hold rows (PostgreSQL's `detail`) and raw requests (`rawPacket`). */
function describeError(error: unknown, hide: (text: string) => string): object {
  const {
    name,
    message = String(error),
    code,
    stack,
    cause,
  } = Object(error) as NodeJS.ErrnoException;
  return {
    type: name,
    message: hide(String(message)),
    code,
    stack: stack && hide(stack),
    cause: cause ? describeError(cause, hide) : undefined,
  };
}

/** What an outage would say over and over: what it made fail, or a warning such as an unsent mail's. */
function complaintOf([first, second]: unknown[], level: number): string | undefined {
  if (level < WARN) return undefined;
  const { err } = Object(first) as { err?: unknown };
  const message = typeof first === 'string' ? first : second;
  if (err) {
    const outage = outageOf(err);
    return outage && `${String(message)}: ${inEnglish(() => say(outage))}`;
  }
  return level === WARN && typeof message === 'string' ? message : undefined;
}

/** A log of JSON lines, which holds no secrets and which an outage does not flood. */
export function createLog(
  settings: Settings,
  now: () => number,
  destination: DestinationStream = process.stdout,
): Logger {
  const hide = hideSecrets(settings);
  const repeatsOf = countRepeats(now);
  return pino(
    {
      level: settings.LOG_LEVEL,
      serializers: {
        req: describeRequest,
        err: (error: unknown) => describeError(error, hide),
        msg: (message: unknown) => hide(String(message)),
      },
      hooks: {
        logMethod(line, write, level) {
          const complaint = complaintOf(line, level);
          const repeats = complaint ? repeatsOf(complaint) : 0;
          if (repeats !== undefined) write.apply(repeats ? this.child({ repeats }) : this, line);
        },
      },
    },
    destination,
  );
}
