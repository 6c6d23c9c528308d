import { formatEventTime, formatTime, t } from '@foyer-club/shared/rules';
import type { Choice } from './use-event-choices';

/** Each event's title, with as much of its days, time and place as it takes to tell it from the others. */
export function labelEvents(events: Choice[], timeZone: string): string[] {
  const details: ((event: Choice, twins: Choice[]) => string)[] = [
    (event) => formatEventTime(event, timeZone, 'short'),
    ({ date }) => formatTime(date, timeZone),
    ({ location }) => location,
    // The server gives every door the same order.
    (event, twins) => t('no. {number}', { number: twins.indexOf(event) + 1 }),
  ];
  return events.map((event) => {
    const parts = [event.title];
    let twins = events.filter(({ title }) => title === event.title);
    for (const detailOf of details) {
      if (twins.length === 1) break;
      const among = twins;
      const own = detailOf(event, among);
      parts.push(own);
      twins = among.filter((other) => detailOf(other, among) === own);
    }
    return parts.filter(Boolean).join(' · ');
  });
}
