import { t } from '@foyer-club/shared/rules';
import type { Floor } from '../../core/floor-type';
import type { App } from '../../core/http/app-type';
import { acceptForms, FORM_OR_JSON } from '../../core/http/multipart';
import { idParams, messageReply } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import { callerOf } from '../../core/journal/named';
import { PICTURE_LIMIT } from '../../core/uploads/check-picture';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { createEvent } from './create-event';
import { deleteEvent } from './delete-event';
import { eventChanges, newEvent } from './event-form';
import { withModules } from './event-modules';
import { presentEventInFull, savedEventReply } from './event-replies';
import { findEvent } from './find-events';
import { updateEvent } from './update-event';
import { maySee } from './visibility';

/** `scope` must be a plugin's own, since all of its routes will accept forms. */
export async function addManageRoutes(
  scope: App,
  site: Site,
  floors: readonly Floor[],
): Promise<void> {
  await acceptForms(scope, site.settings.DATA_DIR, { files: 1, ...PICTURE_LIMIT });

  scope.post(
    '/events',
    {
      config: { access: 'event:create' },
      schema: {
        operationId: 'createEvent',
        summary: 'Create an event',
        consumes: FORM_OR_JSON,
        body: newEvent,
        response: { 201: savedEventReply },
      },
    },
    async (request, reply) => {
      const isHidden = async (id: string | undefined): Promise<boolean> => {
        const original = id && (await findEvent(site.db.read, id));
        return !!original && !maySee(request.actor, original, site.now());
      };
      const form = request.body;
      if (await isHidden(form.coverFrom)) throw refuse('cover_gone').at('coverImage');
      const modulesFrom = (await isHidden(form.modulesFrom)) ? undefined : form.modulesFrom;
      const event = await createEvent(site, callerOf(request), { ...form, modulesFrom }, floors);
      const data = await withModules(site.db.read, presentEventInFull(event, site.now()));
      return reply
        .status(201)
        .send({ success: true, message: t('Event created successfully!'), data });
    },
  );

  scope.put(
    '/events/update/:id',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'updateEvent',
        summary: 'Change an event. Omitted fields stay as they are',
        consumes: FORM_OR_JSON,
        params: idParams,
        body: eventChanges,
        response: { 200: savedEventReply },
      },
    },
    async (request) => {
      const event = await updateEvent(site, callerOf(request), request.params.id, request.body);
      const data = await withModules(site.db.read, presentEventInFull(event, site.now()));
      return { success: true as const, message: t('Event updated successfully!'), data };
    },
  );

  scope.delete(
    '/events/delete/:id',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'deleteEvent',
        summary: 'Delete an event, void its tickets and, unless it is over, mail their holders',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await deleteEvent(site, callerOf(request), request.params.id, floors);
      return { success: true as const, message: t('Event deleted successfully!') };
    },
  );
}
