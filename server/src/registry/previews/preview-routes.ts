import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { forScripts } from '../../accounts/auth/cookies';
import type { App } from '../../core/http/app-type';
import { messageReply } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { requireCompatible } from '../compatibility/find-problems';
import { refuse } from '../refusals';
import { versionName } from '../versions/manifest-schema';
import { requireVersion, type VersionKey } from '../versions/module-versions';
import { previewReply } from '../platform-replies';
import { currentRegistry } from '../releases/current-registry';
import { moduleParams, TEAM } from '../team-access';
import { makePreviewLink, PREVIEW_COOKIE, readPreviewToken } from './preview-tokens';

async function requirePreviewable(site: Site, key: VersionKey): Promise<void> {
  requireCompatible(site, await currentRegistry(site), await requireVersion(site, key));
}

export function addPreviewRoutes(api: App, site: Site): void {
  const cookieOptions = { ...forScripts(site), httpOnly: true };

  api.post(
    '/platform/modules/:name/preview',
    {
      config: TEAM,
      schema: {
        operationId: 'makePreviewLink',
        summary: 'A signed, expiring link that shows a version to whoever opens it',
        params: moduleParams,
        body: z.object({ version: versionName }),
        response: { 200: previewReply },
      },
    },
    async ({ params: { name }, body: { version } }) => {
      await requirePreviewable(site, { name, version });
      return makePreviewLink(site, { name, version });
    },
  );

  api.post(
    '/platform/preview',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'startPreview',
        summary: 'Accept a preview link in this browser',
        body: z.object({ token: z.string({ error: () => t('The preview link is incomplete.') }) }),
        response: { 200: messageReply },
      },
    },
    async ({ body: { token } }, reply) => {
      const key = readPreviewToken(site, token);
      if (!key) throw refuse('preview_link_dead');
      await requirePreviewable(site, key);
      void reply.setCookie(PREVIEW_COOKIE, token, cookieOptions);
      return {
        success: true as const,
        message: t('You are previewing {name} {version}.', {
          name: key.name,
          version: key.version,
        }),
      };
    },
  );

  api.delete(
    '/platform/preview',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'leavePreview',
        summary: 'Go back to the live site in this browser',
        response: { 200: messageReply },
      },
    },
    (_request, reply) => {
      void reply.clearCookie(PREVIEW_COOKIE, cookieOptions);
      return { success: true as const, message: t('You have left the preview.') };
    },
  );
}
