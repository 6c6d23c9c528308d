import type { ModuleDeclaration } from '@foyer-club/shared/rules';
import type { ModuleStatus } from '../commands/registry-client.js';
import { KINDS, peopleOf, type Kind, type People, type Person } from './people.js';
import { packStandIn } from './stand-in.js';
import { startServer, type SampleServer, type ServerOptions } from './start-server.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export interface SampleEvent {
  id: string;
  title: string;
}

export interface SampleSite extends SampleServer, Pick<People, 'checkIn'> {
  /** Under way, and with the module on. */
  event: SampleEvent;
  people: Record<Kind, Person>;
  addPerson: People['add'];
  /** `fields` are those of `POST /events`. The module is off there. */
  addEvent: (fields?: object) => Promise<SampleEvent>;
  /** Publishes the declaration, and does all that an admin and a host would then have to. */
  declare: (declaration: ModuleDeclaration) => Promise<void>;
}

async function setScene(server: SampleServer): Promise<SampleSite> {
  const { admin, add, checkIn } = peopleOf(server);

  async function addEvent(fields: object = {}): Promise<SampleEvent> {
    const { data } = await admin.call<{ data: SampleEvent }>('POST /events', {
      title: 'Sample Event',
      description: 'This is a sample event, for trying a module.',
      location: 'Sample Hall',
      date: new Date(Date.now() - 10 * MINUTE).toISOString(),
      endDate: new Date(Date.now() + DAY / 2).toISOString(),
      price: 0,
      capacity: 1000,
      ...fields,
    });
    return data;
  }

  const event = await addEvent();
  const people = await Promise.all(KINDS.map(async (kind) => [kind, await add(kind, event.id)]));

  async function declare(declaration: ModuleDeclaration): Promise<void> {
    const name = encodeURIComponent(declaration.name);
    const path = `/platform/modules/${name}`;
    await admin.call(`POST ${path}/versions`, await packStandIn(declaration));
    const { modules } = await admin.call<{ modules: ModuleStatus[] }>('GET /platform/modules');
    const status = modules.find((module) => module.name === name);
    if (status?.awaited)
      await admin.call(`POST ${path}/schema/approve`, { seen: status.awaited.id });
    // One that ships with Foyer may start switched off.
    if (!status?.enabled) await admin.call(`PUT ${path}/enabled`, { enabled: true });
    if (declaration.perEvent) await admin.call(`PUT /events/${event.id}/modules/${name}`);
  }

  return {
    ...server,
    event,
    people: Object.fromEntries(people) as SampleSite['people'],
    addPerson: add,
    addEvent,
    checkIn,
    declare,
  };
}

/** A throw-away Foyer with an event and a person of each kind, for `module dev` and for tests. */
export async function openSampleSite(options?: ServerOptions): Promise<SampleSite> {
  const server = await startServer(options);
  return setScene(server).catch(async (error: unknown) => {
    await server.stop();
    throw error;
  });
}
