// Two editors' lists are compared item by item, so every item needs its id and one way to write a time.
import { newId } from '../../core/database/new-id';
import { toIso } from '../../core/to-iso';
import type { EventChanges } from './event-form';
import { readInstant } from './read-instant';
import { formOfType, takeOverFirst } from './read-ticket-types';
import { presentSession } from './event-replies';
import { sessionsOf } from './sessions';
import { sessionList, ticketTypeList, type SessionForm } from './shape-forms';
import type { EventRow } from './tables';
import { ticketTypesOf } from './ticket-types';

type Shapes = Pick<EventChanges, 'ticketTypes' | 'sessions'>;

/** Gives each item an id. If an unanswered try already saved it, that is the one it has there. */
function identify<Item extends { id?: string; name: string }>(
  sent: Item[],
  saved: Item[],
  read: Item[] = [],
): Item[] {
  const known = new Set([...read, ...sent].map(({ id }) => id));
  return sent.map((item) => {
    if (item.id) return item;
    const twin = saved.find(({ id, name }) => !known.has(id) && name === item.name);
    if (twin) known.add(twin.id);
    return { ...item, id: twin?.id ?? newId() };
  });
}

/** The types and sessions as they were read, sent and saved, in one form. */
export function alignShapes(
  form: Shapes,
  read: Record<string, unknown>,
  event: EventRow,
  timeZone: string,
): Record<'base' | 'sent' | 'saved', Shapes> {
  const iso = (field: string, typed: string): string => toIso(readInstant(field, typed, timeZone));
  const types = ticketTypesOf(event).map((type) => formOfType(type, event.currency));
  const sessions = sessionsOf(event).map(presentSession);
  // Parsing drops what moves with every sale.
  const typesRead = ticketTypeList.safeParse(read.ticketTypes).data;
  const sessionsRead = sessionList.safeParse(read.sessions).data;

  const hasPeople = event.issued + event.waiting > 0;
  const sentTypes = form.ticketTypes?.map((type, index) => ({
    ...type,
    opensAt: type.opensAt && iso(`ticketTypes.${index}.opensAt`, type.opensAt),
    closesAt: type.closesAt && iso(`ticketTypes.${index}.closesAt`, type.closesAt),
  }));
  const sentSessions = form.sessions?.map((session, index) => ({
    ...session,
    date: iso(`sessions.${index}.date`, session.date),
    endDate: session.endDate && iso(`sessions.${index}.endDate`, session.endDate),
  }));

  return {
    base: {
      ...(typesRead && { ticketTypes: typesRead }),
      ...(sessionsRead && { sessions: sessionsRead }),
    },
    sent: {
      ticketTypes:
        sentTypes &&
        identify(takeOverFirst(sentTypes, typesRead ?? types, hasPeople), types, typesRead),
      sessions: sentSessions && identify<SessionForm>(sentSessions, sessions, sessionsRead),
    },
    saved: { ticketTypes: types, sessions },
  };
}
