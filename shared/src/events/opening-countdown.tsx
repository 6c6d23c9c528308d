import type { ReactNode } from 'react';
import { useHydrated } from '../platform/use-hydrated';
import { useWords } from '../platform/words';
import { plural, t } from '../rules';
import { formatDigits } from '../rules/numbers';
import { Button } from '../ui/button';
import { useGetEventQuery } from './events-api';
import { useSecondsUntil } from './use-seconds-until';

const ASK_EVERY_MS = 2000;
const DAY_SECONDS = 86_400;

function describeWait(seconds: number): string {
  const days = Math.floor(seconds / DAY_SECONDS);
  const clock = new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/[0-9]/g, (digit) => formatDigits(Number(digit)));
  return days === 0
    ? t('Opens in {clock}', { clock })
    : plural(days, 'Opens in {count} day, {clock}', 'Opens in {count} days, {clock}', { clock });
}

interface OpeningCountdownProps {
  eventId: string;
  opensAt: string;
}

/** Holds the register button's place until registration opens, and then fetches the event anew. */
export function OpeningCountdown({ eventId, opensAt }: OpeningCountdownProps): ReactNode {
  const { t, say } = useWords();
  const seconds = useSecondsUntil(opensAt);
  // This device knows the server's time only to within a second.
  useGetEventQuery(eventId, { skip: seconds > 0, pollingInterval: ASK_EVERY_MS });
  // A drawn page is kept for a while, and people time their tap by this clock.
  if (!useHydrated()) {
    return (
      <Button size="lg" variant="secondary" disabled>
        {t('Not open yet')}
      </Button>
    );
  }
  return (
    <Button size="lg" variant="secondary" disabled style={{ fontVariantNumeric: 'tabular-nums' }}>
      {seconds > 0 ? say(() => describeWait(seconds)) : t('Opening...')}
    </Button>
  );
}
