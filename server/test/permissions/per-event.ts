import { addEvent } from '../sample-events';
import { publish } from '../sample-modules';
import type { Rule, Rules } from './rule';

const aboutSwitch = (startsOn: boolean): Rule => ({
  allowed: ['admin'],
  async prepare({ admin, owner }) {
    const name = `m${owner.id}`;
    await publish(admin, { name, manifest: { perEvent: true } });
    const path = `/events/${(await addEvent(admin)).id}/modules/${name}`;
    if (startsOn) await admin.put(path);
    return { path };
  },
});

export const PER_EVENT_RULES: Rules = {
  'PUT /events/:id/modules/:name': aboutSwitch(false),
  'DELETE /events/:id/modules/:name': aboutSwitch(true),
};
