import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { editFields } from '../edits/edit-fields';
import type { App } from '../http/app-type';
import { callerOf } from '../journal/named';
import type { Site } from '../site';
import { clubChanges } from './club-form';
import { clubChoices, clubRecord, savedClubReply, toSavedReply } from './club-replies';
import { listChoices } from './known-codes';
import { readClubSettings } from './read-club';
import { saveClub } from './save-club';

export function addSettingsRoutes(api: App, site: Site): void {
  api.get(
    '/club',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getClub',
        summary: 'The club’s settings',
        response: { 200: z.object({ data: clubRecord }) },
      },
    },
    async () => ({ data: await readClubSettings(site) }),
  );

  api.put(
    '/club',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'updateClub',
        summary: 'Change the club’s settings. Omitted ones stay as they are',
        body: clubChanges.extend(editFields),
        response: { 200: savedClubReply },
      },
    },
    async (request) => {
      await saveClub(site, callerOf(request), request.body);
      return toSavedReply(await readClubSettings(site), t('Club settings saved.'));
    },
  );

  api.get(
    '/club/choices',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'getClubChoices',
        summary: 'The time zones, currencies, regions and languages that the server knows',
        response: { 200: clubChoices },
      },
    },
    listChoices,
  );
}
