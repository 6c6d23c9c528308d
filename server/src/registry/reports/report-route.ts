import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { authenticate } from '../../accounts/auth/authenticate';
import { bearerOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { messageReply } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { describeCrash } from '../crashes/describe-crash';
import { scrubMessage } from '../crashes/scrub-message';
import { moduleName, versionName } from '../versions/manifest-schema';
import { findVersion, idOf } from '../versions/module-versions';
import { previewOf } from '../previews/preview-tokens';
import { recordFailure } from './record-failure';
import { createNetworkLimiter, limitPerson } from './report-limits';
import type { ReportTally } from './report-tally';

const CAUSES = { load: 'It did not load', timeout: 'It took too long to load', render: 'It threw' };
const thanks = () => ({ success: true as const, message: t('Thank you.') });

const report = z
  .object({
    module: moduleName,
    version: versionName,
    outcome: z
      .enum(['loaded', 'failed', 'threw'])
      .describe('`threw` is a crash that counts as no failure.'),
    cause: z.enum(['load', 'timeout', 'render']).optional(),
    message: z.string().optional(),
    stack: z.string().optional(),
    path: z.string().optional().describe('Of the open page. Only its declared pattern is kept.'),
    component: z.string().optional(),
    afterLoading: z
      .boolean()
      .optional()
      .describe('This visit was reported as loaded before it failed.'),
  })
  .meta({ id: 'ModuleReport' });

function describe({ cause, message = '' }: z.infer<typeof report>, reporter: string): string {
  const said = scrubMessage(message, reporter);
  return [cause ? CAUSES[cause] : 'It failed', said].filter(Boolean).join(': ');
}

export function addReportRoute(api: App, site: Site, tally: ReportTally): void {
  const limitNetwork = createNetworkLimiter(site);

  api.post(
    '/platform/reports',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'reportModule',
        summary: 'Say that a version loaded, or failed, in this browser',
        body: report,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const { module: name, version, outcome, afterLoading } = request.body;
      const key = { name, version };
      const bearer = outcome !== 'loaded' && bearerOf(request);
      const person = bearer ? await authenticate(site, bearer) : undefined;
      // A person has an allowance of their own, so that no flood from their campus silences them.
      if (person) await limitPerson(site, person.id);
      else await limitNetwork(networkOf(request));

      // A developer's own version is not in the registry.
      const manifest = await findVersion(site, key);
      if (!manifest) return thanks();
      if (outcome !== 'loaded')
        tally.addCrash(await describeCrash(site, manifest, request.body, person));

      // A preview is there to fail in.
      const preview = previewOf(site, request);
      if (outcome === 'threw' || (preview && idOf(preview) === idOf(key))) return thanks();

      tally.add(
        key,
        outcome === 'loaded' ? { loads: 1 } : { loads: afterLoading ? -1 : 0, failures: 1 },
      );
      if (person) {
        await recordFailure(site, {
          ...key,
          userId: person.id,
          description: describe(request.body, person.name),
        });
      }
      return thanks();
    },
  );
}
