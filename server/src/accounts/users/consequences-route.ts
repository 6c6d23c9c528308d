import { ROLES, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { idParams } from '../../core/http/schemas';
import type { Consequences, PersonalData } from '../../core/personal-data';
import type { Site } from '../../core/site';
import { findUser, userNotFound } from './find-user';

const consequences = z
  .object({
    tickets: z
      .array(z.string())
      .describe('Coming events whose tickets are cancelled, or cannot be opened.'),
    places: z.array(z.string()).describe('Events whose waitlists the person leaves.'),
    applications: z.array(z.string()).describe('Events whose undecided applications go.'),
    tokens: z.array(z.object({ module: z.string(), label: z.string() })),
    records: z
      .array(z.object({ module: z.string(), count: z.int() }))
      .optional()
      .describe('Their records that go, where an admin is told whose a record is.'),
    door: z
      .object({ lastScanAt: z.iso.datetime().nullable() })
      .optional()
      .describe('Set when the person can no longer send in scans.'),
  })
  .meta({ id: 'UserConsequences' });

export function addConsequencesRoute(
  api: App,
  site: Site,
  personalData: readonly PersonalData[],
): void {
  api.get(
    '/user/:id/consequences',
    {
      config: { access: 'user:manage' },
      schema: {
        operationId: 'foreseeUserChange',
        summary: 'What a new role, or deletion, would take from an account. Nothing is changed',
        params: idParams,
        querystring: z.object({
          to: z.enum([...ROLES, 'deleted'], { error: () => t('Give a role, or "deleted".') }),
        }),
        response: { 200: consequences },
      },
    },
    async ({ params, query: { to } }) => {
      const before = await findUser(site.db.read, params.id);
      if (!before) throw userNotFound();
      const after = to === 'deleted' ? undefined : { ...before, role: to };
      const all: Consequences = { tickets: [], places: [], applications: [], tokens: [] };
      for (const kept of personalData)
        Object.assign(all, await kept.foresee?.(site, { before, after }));
      return all;
    },
  );
}
