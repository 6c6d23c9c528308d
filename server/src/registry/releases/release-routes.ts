import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { messageReply } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { versionName } from '../versions/manifest-schema';
import { requireVersion } from '../versions/module-versions';
import { versionReply } from '../platform-replies';
import { canaryPercent, moduleParams as params, TEAM } from '../team-access';
import { startCanary, stopCanary } from './canary';
import { changeExisting } from './change-existing';
import type { Change } from './change-module';
import { versionOf } from './module-states';
import { release, rollBack } from './move-pointer';
import { switchModule } from './switch-module';

const response = { 200: versionReply };

function chosenVersion({ site, module }: Change, choice: string): Promise<ModuleManifest> {
  const version = versionOf(module, choice);
  if (!version) throw refuse('module_not_built_in', { name: module.name });
  return requireVersion(site, { name: module.name, version });
}

export function addReleaseRoutes(api: App, site: Site): void {
  api.post(
    '/platform/modules/:name/release',
    {
      config: TEAM,
      schema: {
        operationId: 'releaseModule',
        summary: 'Make a version live. The version `builtin` follows the installed release',
        params,
        body: z.object({ version: versionName }),
        response,
      },
    },
    (request) =>
      changeExisting(site, request, 'module.released', async (change) => {
        const { version } = request.body;
        return release(change, await chosenVersion(change, version), version);
      }),
  );

  api.post(
    '/platform/modules/:name/rollback',
    {
      config: TEAM,
      schema: {
        operationId: 'rollBackModule',
        summary: 'Step back to what was live before. With `from`, only from that version',
        params,
        body: z.object({ from: versionName.optional() }).nullish(),
        response,
      },
    },
    (request) =>
      changeExisting(site, request, 'module.rolledBack', (change) =>
        rollBack(change, request.body?.from),
      ),
  );

  api.post(
    '/platform/modules/:name/canary',
    {
      config: TEAM,
      schema: {
        operationId: 'startCanary',
        summary: 'Serve a version to a share of visitors',
        params,
        body: z.object({ version: versionName, percent: canaryPercent }),
        response,
      },
    },
    (request) =>
      changeExisting(site, request, 'module.canaryStarted', async (change) => {
        const { version, percent } = request.body;
        return startCanary(change, await chosenVersion(change, version), percent);
      }),
  );

  api.delete(
    '/platform/modules/:name/canary',
    {
      config: TEAM,
      schema: { operationId: 'stopCanary', summary: 'Stop the canary', params, response },
    },
    (request) => changeExisting(site, request, 'module.canaryStopped', stopCanary),
  );

  api.put(
    '/platform/modules/:name/enabled',
    {
      config: { access: 'module:manage' },
      schema: {
        operationId: 'switchModule',
        summary: 'Switch a module on or off',
        params,
        body: z.object({
          enabled: z.boolean({ error: () => t('Say whether the module is enabled.') }),
        }),
        response: { 200: messageReply },
      },
    },
    async (request) => ({
      success: true as const,
      message: await changeExisting(site, request, 'module.switched', (change) =>
        switchModule(change, request.body.enabled),
      ),
    }),
  );
}
