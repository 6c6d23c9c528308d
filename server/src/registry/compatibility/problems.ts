import { CONTRACT } from '@foyer-club/shared/internal/rules';
import { defineRefusals } from '../../core/refusals/define-refusals';

type Path = { path: string };
type Child = { path: string; parent?: string };

export type RouteOwner = 'shell' | 'server' | { module: string };

const nameOf = (owner: RouteOwner): string =>
  typeof owner === 'string' ? `the ${owner}` : owner.module;

/** What can be wrong with a version. A refusal lists them as its causes. */
export const { reason: problem } = defineRefusals({
  // The contract
  contract_unknown: [
    400,
    ({ contract }: { contract: unknown }) =>
      `It is built for contract ${JSON.stringify(contract)}, and this site provides contract ${CONTRACT}.`,
  ],
  own_copy: [
    400,
    ({ name }: { name: string }) =>
      `It holds its own copy of ${name === 'react' ? 'React' : name}, which the shell provides.`,
  ],
  package_not_provided: [
    400,
    ({ from }: { from: string }) => `It imports ${from}, which the live shell does not provide.`,
  ],
  names_not_provided: [
    400,
    ({ names, from }: { names: string[]; from: string }) =>
      `It imports ${names.join(', ')} from ${from}, which the live shell lacks.`,
  ],

  // Routes
  route_needs_slash: [
    400,
    ({ path }: Path) => `The route “${path}” has no parent, so it must start with a slash.`,
  ],
  route_not_relative: [
    400,
    ({ path, parent }: Child) =>
      `The route ${path} must be relative to its parent ${parent}, with no slash in front.`,
  ],
  route_misspelt: [
    400,
    ({ path }: Path) =>
      `The route ${path} can only hold names, :params and a final *, with one slash before each.`,
  ],
  route_repeated: [400, ({ path }: Path) => `The route ${path} is declared twice.`],
  route_owned: [
    400,
    ({ path, owner }: Path & { owner: RouteOwner }) =>
      `The route ${path} belongs to ${nameOf(owner)}.`,
  ],
  route_overlaps: [
    400,
    ({ path, owned, owner }: Path & { owned: string; owner: RouteOwner }) =>
      `The route ${path} would take addresses from ${owned}, which belongs to ${nameOf(owner)}.`,
  ],
  parent_missing: [
    400,
    ({ path, parent }: Child) =>
      `The route ${path} needs the parent route ${parent}, which no live module has.`,
  ],
  parent_needed: [
    400,
    ({ path, parent, name }: Child & { name: string }) =>
      `It would take away the parent route ${parent}, which ${name} needs for ${path}.`,
  ],

  // Files
  listed_twice: [400, 'The manifest lists a file twice.'],
  listed_file_absent: [400, ({ path }: Path) => `The listed file ${path} is absent.`],
  wrong_hash: [400, ({ path }: Path) => `The file ${path} has the wrong hash.`],
  wrong_size: [400, ({ path }: Path) => `The file ${path} has the wrong size.`],
  file_not_listed: [400, ({ path }: Path) => `The file ${path} is not listed in the manifest.`],
  needed_file_not_listed: [
    400,
    ({ path }: Path) => `It needs the file ${path}, which the manifest does not list.`,
  ],
  component_not_built: [
    400,
    ({ component }: { component: string }) => `The component ${component} is not in the build.`,
  ],
});
