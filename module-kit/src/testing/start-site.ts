import type { SettingsOf } from '@foyer-club/shared/internal/record-types';
import type { ModuleDeclaration } from '@foyer-club/shared/rules';
import { callerOf, type Caller } from '../sample/caller.js';
import { openSampleSite, type SampleEvent } from '../sample/open-sample-site.js';
import { KINDS, type Kind, type Person } from '../sample/people.js';
import { recordCallsOf } from './record-calls.js';
import type { RecordCalls } from './record-types.js';

export type TestPerson<Module extends ModuleDeclaration> = Person & RecordCalls<Module>;
export type TestVisitor<Module extends ModuleDeclaration> = Caller & RecordCalls<Module>;

export interface TestSite<Module extends ModuleDeclaration> {
  url: string;
  /** Under way, and with the module on. */
  event: SampleEvent;
  /** The site's one person of that kind. The holder, attendee and host are those of `event`. */
  as: {
    (kind: Kind): TestPerson<Module>;
    (kind: Kind | 'visitor'): TestVisitor<Module>;
  };
  /** One more person of a kind. */
  addPerson: (kind: Kind, event?: SampleEvent) => Promise<TestPerson<Module>>;
  /** Another event that is under way and has the module on. `fields` are those of `POST /events`. */
  addEvent: (fields?: object) => Promise<SampleEvent>;
  /** Scans a holder's ticket, which makes them an attendee. */
  checkIn: (holder: Person, event?: SampleEvent) => Promise<void>;
  /** Switches a `perEvent` module on or off for an event. */
  switchFor: (event: SampleEvent, isOn: boolean) => Promise<void>;
  /** Changes the settings that it names, as an admin does. `null` restores a default. */
  setSettings: (values: {
    [Name in keyof SettingsOf<Module>]?: SettingsOf<Module>[Name] | null;
  }) => Promise<void>;
  /** It also stops by itself, after the test file. */
  stop: () => Promise<void>;
}

const stops: (() => Promise<void>)[] = [];
// Jest takes no new hook once tests run, so this one is made on import.
(globalThis as { afterAll?: (work: () => unknown) => void }).afterAll?.(() =>
  Promise.all(stops.map((stop) => stop())),
);

/** Starts a real, empty Foyer, and publishes the declaration to it. No code is built. */
export async function startSite<const Module extends ModuleDeclaration>(
  declaration: Module,
): Promise<TestSite<Module>> {
  const opening = openSampleSite();
  const stop = (): Promise<void> =>
    opening.then(
      (opened) => opened.stop(),
      () => undefined,
    );
  stops.push(stop);
  const site = await opening;
  await site.declare(declaration).catch(async (error: unknown) => {
    await stop();
    throw error;
  });

  const { name, perEvent } = declaration;
  const admin = callerOf(site.url, site.admin);
  const withCalls = <Who extends Caller>(who: Who): Who & RecordCalls<Module> => ({
    ...who,
    ...recordCallsOf(declaration, who),
  });

  function as(kind: Kind | 'visitor'): TestVisitor<Module> {
    if (kind === 'visitor') return withCalls(callerOf(site.url));
    if (KINDS.includes(kind)) return withCalls(site.people[kind]);
    throw new Error(`"${kind}" is no kind of person. The kinds are visitor, ${KINDS.join(', ')}.`);
  }

  async function switchFor({ id }: SampleEvent, isOn: boolean): Promise<void> {
    await admin.call(`${isOn ? 'PUT' : 'DELETE'} /events/${id}/modules/${name}`);
  }

  return {
    url: site.url,
    event: site.event,
    as: as as TestSite<Module>['as'],
    addPerson: async (kind, { id } = site.event) => withCalls(await site.addPerson(kind, id)),
    async addEvent(fields) {
      const event = await site.addEvent(fields);
      if (perEvent) await switchFor(event, true);
      return event;
    },
    checkIn: (holder, { id } = site.event) => site.checkIn(holder, id),
    switchFor,
    async setSettings(values) {
      await admin.call(`PUT /platform/modules/${name}/settings`, { values });
    },
    stop,
  };
}
