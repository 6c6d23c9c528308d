import { z } from 'zod';
import { MINUTE } from '../../core/durations';
import { viewerOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { checkLimits, countUse, networkOf, type RateLimit } from '../../core/http/rate-limit';
import { idParams } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { reason, refuse } from '../refusals';
import { eventTicketType, presentType } from './event-replies';
import { getEventFor } from './find-events';
import { accessCode } from './shape-forms';
import type { EventRow } from './tables';
import { typesOpenedBy, type TicketType } from './ticket-types';

const openedTypes = z.object({ data: z.array(eventTicketType) }).meta({ id: 'OpenedTicketTypes' });

type Guesser = { userId: string } | { network: string };

/** Wrong access codes for one event. A network gets more, since a whole campus shares one. */
const wrongCodeLimit = (eventId: string, guesser: Guesser): RateLimit => ({
  key: ['access code', eventId, 'userId' in guesser ? guesser.userId : guesser.network],
  most: 'userId' in guesser ? 10 : 50,
  window: 15 * MINUTE,
  usedUp: (wait) => reason('too_many_access_codes', wait),
});

/** The types that a code opens. A wrong one is counted, and refused. */
export async function tryCode(
  site: Site,
  event: EventRow,
  code: string,
  guesser: Guesser,
): Promise<TicketType[]> {
  const limits = [wrongCodeLimit(event.id, guesser)];
  const opened = typesOpenedBy(event, code);
  // A right code takes its turn among the wrong ones, so a burst cannot outrun the count.
  await site.db.write((trx) => (opened.length > 0 ? checkLimits : countUse)(trx, site, limits));
  if (opened.length === 0) throw refuse('access_code_wrong').at('code');
  return opened;
}

export function addUnlockRoute(api: App, site: Site): void {
  api.post(
    '/events/:id/unlock',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'unlockTicketTypes',
        summary: 'The ticket types that an access code opens',
        params: idParams,
        body: z.object({ code: accessCode }),
        response: { 200: openedTypes },
      },
    },
    async (request) => {
      const viewer = await viewerOf(site, request);
      const event = await getEventFor(site, viewer, request.params.id);
      const guesser = viewer ? { userId: viewer.id } : { network: networkOf(request) };
      const opened = await tryCode(site, event, request.body.code, guesser);
      return { data: opened.map((type) => presentType(event, type, site.now())) };
    },
  );
}
