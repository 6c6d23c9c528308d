import { addTypedEvent, ask } from '../sample-seats';
import type { Rule, Rules } from './rule';

async function applied({ admin }, applicant) {
  const event = await addTypedEvent(admin, { picked: { needsApproval: true } });
  return { event, id: (await ask(applicant, event, 'picked')).body.application?.id };
}

const deciding = (decision: string): Rule => ({
  allowed: ['admin'],
  prepare: async (scene) => ({
    path: `/applications/${(await applied(scene, scene.admin)).id}/${decision}`,
  }),
});

export const APPLICATION_RULES: Rules = {
  'GET /applications/mine': { allowed: ['user', 'member', 'admin'] },
  'DELETE /applications/:id': {
    allowed: [],
    owners: ['user', 'member', 'admin'],
    async prepare(scene) {
      // A scanner can have none.
      const applicant = scene.owner.role === 'scanner' ? scene.admin : scene.owner;
      return { path: `/applications/${(await applied(scene, applicant)).id}` };
    },
  },
  'POST /applications/:id/approve': deciding('approve'),
  'POST /applications/:id/decline': deciding('decline'),
  'POST /events/:id/applications/decide': {
    allowed: ['admin'],
    async prepare(scene) {
      const { event, id } = await applied(scene, scene.admin);
      const body = { ids: [id], decision: 'approve' };
      return { path: `/events/${event.id}/applications/decide`, body };
    },
  },
};
