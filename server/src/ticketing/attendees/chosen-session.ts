import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { storedSessionsOf, type Session } from '../events/sessions';
import type { EventRow } from '../events/tables';
import { refuse } from '../refusals';

export const givenSessionId = z.string({ error: () => t('sessionId must be text.') }).optional();

/** The session that a host picked, which may have been cancelled since. */
export function chosenSession(event: EventRow, sessionId: string): Session {
  const session = storedSessionsOf(event).find(({ id }) => id === sessionId);
  if (!session) throw refuse('event_session_not_found').at('sessionId');
  return session;
}
