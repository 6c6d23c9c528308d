import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply } from '../../core/http/schemas';
import { eventInPath, idToLookUp, type FindSubject } from '../../core/http/subjects';
import { callerOf } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { decide, DECISIONS, type Decision } from './decide';
import { findApplication } from './find-applications';
import { listOwnApplications, ownApplication } from './own-applications';
import type { ApplicationRow } from './tables';
import { withdraw } from './withdraw';

const message = z
  .string({ error: () => t('The message must be text.') })
  .trim()
  .max(LIMITS.decisionMessageLength, {
    error: () =>
      t('The message must be {most} characters or fewer.', { most: LIMITS.decisionMessageLength }),
  })
  .optional()
  .describe('Mailed to each applicant with the decision.');

const badIds = (): string => t('Choose from 1 to {most} applications.', { most: LIMITS.decisions });

const decision = z.object({
  ids: z
    .array(z.string({ error: badIds }), { error: badIds })
    .min(1, { error: badIds })
    .max(LIMITS.decisions, { error: badIds }),
  decision: z.enum(DECISIONS, { error: () => t('The decision must be approve or decline.') }),
  message,
});

const decidedReply = messageReply
  .extend({
    decided: z.int().describe('Without those that were decided so already.'),
    skipped: z.int().describe('Withdrawn meanwhile, or from somebody who holds a ticket.'),
  })
  .meta({ id: 'DecidedReply' });

const wordDecided = (decision: Decision['decision'], count: number): string =>
  decision === 'approve'
    ? plural(count, '{count} application is approved.', '{count} applications are approved.')
    : plural(count, '{count} application is declined.', '{count} applications are declined.');

const wordSkipped = (count: number): string =>
  plural(
    count,
    '{count} application was left out: it was withdrawn, or its sender has a ticket by now.',
    '{count} applications were left out: they were withdrawn, or their senders have tickets by now.',
  );

async function getApplication(request: FastifyRequest, site: Site): Promise<ApplicationRow> {
  const application = await findApplication(site.db.read, idToLookUp(request));
  if (!application) throw refuse('application_not_found');
  return application;
}

const itsEvent: FindSubject = async (request, site) => ({
  eventId: (await getApplication(request, site)).eventId,
});

const itsSender: FindSubject = async (request, site) => ({
  ownerId: (await getApplication(request, site)).userId,
});

function addApplicantRoutes(api: App, site: Site): void {
  api.get(
    '/applications/mine',
    {
      config: { access: 'ticket:hold' },
      schema: {
        operationId: 'listOwnApplications',
        summary: 'The caller’s pending and declined applications to events that are not over',
        response: {
          200: z.object({ data: z.array(ownApplication) }).meta({ id: 'OwnApplications' }),
        },
      },
    },
    async (request) => ({ data: await listOwnApplications(site, actorOf(request).id) }),
  );

  api.delete(
    '/applications/:id',
    {
      // It lets its sender apply again, which is mailed.
      config: { access: 'account:own', subject: itsSender, causesMail: () => true },
      schema: {
        operationId: 'withdrawApplication',
        summary: 'Withdraw one’s own pending application',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await withdraw(site, await getApplication(request, site));
      return { success: true as const, message: t('Your application is withdrawn.') };
    },
  );
}

function addHostRoutes(api: App, site: Site): void {
  const summaries = {
    approve: 'Approve an application, which issues its tickets',
    decline: 'Decline an application, and mail its sender',
  };
  for (const decision of DECISIONS) {
    api.post(
      `/applications/:id/${decision}`,
      {
        config: { access: 'event:manage', subject: itsEvent },
        schema: {
          operationId: `${decision}Application`,
          summary: summaries[decision],
          params: idParams,
          body: z.object({ message }).nullish(),
          response: { 200: messageReply },
        },
      },
      async (request) => {
        const { id, eventId } = await getApplication(request, site);
        const sent = { ids: [id], decision, message: request.body?.message };
        const { skipped } = await decide(site, callerOf(request), eventId, sent);
        if (skipped === 0) return { success: true as const, message: wordDecided(decision, 1) };
        await getApplication(request, site);
        throw refuse('applicant_has_ticket');
      },
    );
  }

  api.post(
    '/events/:id/applications/decide',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'decideApplications',
        summary: 'Approve or decline many applications: all of them or, if seats are short, none',
        params: idParams,
        body: decision,
        response: { 200: decidedReply },
      },
    },
    async (request) => {
      const { params, body } = request;
      const counts = await decide(site, callerOf(request), params.id, body);
      const standing = new Set(body.ids).size - counts.skipped;
      const sentences = [
        standing > 0 && wordDecided(body.decision, standing),
        counts.skipped > 0 && wordSkipped(counts.skipped),
      ];
      return { success: true as const, message: sentences.filter(Boolean).join(' '), ...counts };
    },
  );
}

export function addApplicationRoutes(api: App, site: Site): void {
  addApplicantRoutes(api, site);
  addHostRoutes(api, site);
}
