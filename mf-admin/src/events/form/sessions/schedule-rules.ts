import { yup } from '@foyer-club/shared/forms';
import { EVENT_MESSAGES as MESSAGES } from '@foyer-club/shared/internal/rules';
import { formatDateTime, LIMITS, t } from '@foyer-club/shared/rules';
import { checkedBy, text } from '../../../panel/checked-by';
import { findDateProblem } from '../event-problems';
import { countOf, isSkipped } from '../wall-times';
import { NO_SCHEDULE, readSessionCount, sessionsOf, type Schedule } from './session-drafts';

const clocksSkip = (wallTime: string): string =>
  t('The clocks skip {time}. Choose another time for that session.', {
    time: formatDateTime(countOf(wallTime), 'UTC'),
  });

function findRepeatProblem(schedule: Schedule, timeZone: string): string | undefined {
  if (schedule.sessions.length > 0) return undefined;
  const skipped = sessionsOf(schedule)
    .flatMap(({ date, endDate }) => [date, endDate])
    .find((time) => isSkipped(time, timeZone));
  return skipped && clocksSkip(skipped);
}

const hasNoList = (sessions: unknown[] = []): boolean => sessions.length === 0;
const isCounted = (repeat: Schedule['repeat'], sessions: unknown[]): boolean =>
  Boolean(repeat) && repeat !== 'asOriginal' && hasNoList(sessions);

export function scheduleRules(timeZone: string): Parameters<typeof yup.object>[0] {
  const time = checkedBy(findDateProblem);
  const sessionTime = checkedBy(
    (typed) =>
      findDateProblem(typed) ?? (isSkipped(typed, timeZone) ? clocksSkip(typed) : undefined),
  );
  const end = sessionTime.test(
    'order',
    () => t('A session must end after it starts'),
    (endDate, { parent }) => !endDate || endDate > ((parent as Partial<Schedule>).date ?? ''),
  );
  return {
    date: text.when('sessions', {
      is: hasNoList,
      then: () => time.required(MESSAGES.dateRequired),
    }),
    endDate: text.when(['repeat', 'sessions'], {
      is: isCounted,
      then: () => end,
      otherwise: () => time,
    }),
    repeat: text.test('skipped', (_repeat, context) => {
      const message = findRepeatProblem(
        { ...NO_SCHEDULE, ...(context.parent as Schedule) },
        timeZone,
      );
      return message ? context.createError({ message }) : true;
    }),
    sessionCount: text.when(['repeat', 'sessions'], {
      is: isCounted,
      then: (rule) =>
        rule.test(
          'count',
          () => t('Enter a whole number from 2 to {most}', { most: LIMITS.sessions }),
          (typed) => readSessionCount(typed) !== undefined,
        ),
    }),
    sessions: yup.array(
      yup.object({
        name: text.required(() => t('Name is required')),
        date: sessionTime.required(MESSAGES.dateRequired),
        endDate: end,
      }),
    ),
  };
}
