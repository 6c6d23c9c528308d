import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../http/app-type';
import { acceptForms } from '../http/multipart';
import { uploadedFile } from '../http/multipart-upload';
import { callerOf } from '../journal/named';
import { PICTURE_LIMIT } from '../uploads/check-picture';
import type { Site } from '../site';
import { savedClubReply, toSavedReply } from './club-replies';
import { setLogo } from './set-logo';
import { readClubSettings } from './read-club';

/** `scope` must be a plugin's own, since all of its routes will accept forms. */
export async function addLogoRoutes(scope: App, site: Site): Promise<void> {
  await acceptForms(scope, site.settings.DATA_DIR, { files: 1, ...PICTURE_LIMIT });

  scope.put(
    '/club/logo',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'setClubLogo',
        summary: 'Upload the club’s logo, as PNG or JPEG',
        consumes: ['multipart/form-data'],
        body: z.object({ logo: uploadedFile(() => t('A logo image is required')) }),
        response: { 200: savedClubReply },
      },
    },
    async (request) => {
      await setLogo(site, callerOf(request), request.body.logo);
      return toSavedReply(await readClubSettings(site), t('Logo saved.'));
    },
  );

  scope.delete(
    '/club/logo',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'removeClubLogo',
        summary: 'Remove the club’s logo',
        response: { 200: savedClubReply },
      },
    },
    async (request) => {
      await setLogo(site, callerOf(request), undefined);
      return toSavedReply(await readClubSettings(site), t('Logo removed.'));
    },
  );
}
