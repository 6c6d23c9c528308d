import { t } from '@foyer-club/shared/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { Site } from '../../core/site';
import { getEventFor } from '../events/find-events';
import { accessCode } from '../events/shape-forms';
import { tryCode } from '../events/unlock-route';

export const givenTypeId = z.string({ error: () => t('ticketTypeId must be text.') }).optional();

/** The fields of a body with which somebody asks for a ticket type. */
export const typeWish = {
  ticketTypeId: givenTypeId.describe(
    'By default, the first type that is open to the caller and needs no approval.',
  ),
  code: accessCode.optional().describe('The access code of a type that has one.'),
};

/** A code that comes with a registration is a guess like any other. */
export async function checkCode(
  site: Site,
  request: FastifyRequest,
  eventId: string,
  code: string | undefined,
): Promise<void> {
  if (!code) return;
  const actor = actorOf(request);
  await tryCode(site, await getEventFor(site, actor, eventId), code, { userId: actor.id });
}
