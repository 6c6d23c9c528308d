import { currentLanguage } from '@foyer-club/shared/internal/rules';
import type { Site } from '../../core/site';
import type { EventRow } from '../events/tables';
import { publicEntries, writeCalendar, type Feed } from './write-calendar';

const FIRST_EVENT = '\r\nBEGIN:VEVENT';
const END = '\r\nEND:VCALENDAR\r\n';

/**
 * Writes what `writeCalendar` would, but keeps each event's lines until what they say changes. The
 * library measures lines a character at a time, which for a year of events would hold up the server.
 */
export function feedWriter(site: Site): (events: EventRow[], feed: Feed) => string {
  const keptByLanguage = new Map<string, Map<string, string>>();

  function keyAndLinesOf(event: EventRow): [string, string] {
    const key = JSON.stringify(publicEntries(site, event));
    const known = keptByLanguage.get(currentLanguage().code)?.get(key);
    if (known) return [key, known];
    const alone = writeCalendar(site, [event]);
    return [key, alone.slice(alone.indexOf(FIRST_EVENT), -END.length)];
  }

  return (events, feed) => {
    const kept = new Map(events.map(keyAndLinesOf));
    keptByLanguage.set(currentLanguage().code, kept);
    const head = writeCalendar(site, [], feed).slice(0, -END.length);
    return [head, ...kept.values(), END].join('');
  };
}
