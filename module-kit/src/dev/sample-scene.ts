import type { ModuleDeclaration } from '@foyer-club/shared/rules';
import { callerOf, Refusal } from '../sample/caller.js';
import type { SampleSite } from '../sample/open-sample-site.js';
import { KINDS } from '../sample/people.js';
import { STAND_IN_VERSION } from '../sample/stand-in.js';
import type { SampleScene } from './dev-status.js';

export function sceneOf({ event, people }: SampleSite): SampleScene {
  return {
    eventId: event.id,
    people: KINDS.map((kind) => {
      const { id, email, password } = people[kind];
      return { kind, id, email, password };
    }),
  };
}

const reasonOf = ({ reason }: Refusal): string => reason.replace(STAND_IN_VERSION, '');

/** Gives what holds the sample site to each saved declaration. That gives a notice, if it has one. */
export function followDeclaration(
  site: SampleSite,
): (declaration: ModuleDeclaration) => Promise<string | undefined> {
  const admin = callerOf(site.url, site.admin);
  const switchTo = (name: string, enabled: boolean): Promise<unknown> =>
    admin.call(`PUT /platform/modules/${name}/enabled`, { enabled });
  let earlierName: string | undefined;

  async function follow(declaration: ModuleDeclaration): Promise<string | undefined> {
    const { name } = declaration;
    // Under its old name, it would still own its routes.
    if (earlierName && earlierName !== name) await switchTo(earlierName, false);
    try {
      await site.declare(declaration);
      return undefined;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'version_strands_records')) throw error;
      await switchTo(name, false);
      await admin.call(`DELETE /platform/modules/${name}?data=delete`);
      await site.declare(declaration);
      return `The sample records were in the way, and start afresh. A real site with such records would say: ${reasonOf(error)}`;
    }
  }

  return async (declaration) => {
    const notice = await follow(declaration).catch((error: unknown) => {
      throw error instanceof Refusal ? new Error(`module.config.ts: ${reasonOf(error)}`) : error;
    });
    earlierName = declaration.name;
    return notice;
  };
}
