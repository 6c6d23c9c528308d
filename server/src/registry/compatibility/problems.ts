import { CONTRACT } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { defineRefusals } from '../../core/refusals/define-refusals';

type Path = { path: string };
type Child = { path: string; parent?: string };

export type RouteOwner = 'shell' | 'server' | { module: string };

function nameOf(owner: RouteOwner): string {
  if (typeof owner !== 'string') return owner.module;
  return owner === 'shell' ? t('the shell') : t('the server');
}

/** What can be wrong with a version. A refusal lists them as its causes. */
export const { reason: problem } = defineRefusals({
  // The contract
  contract_unknown: [
    400,
    ({ contract }: { contract: unknown }) =>
      t('It is built for contract {contract}, and this site provides contract {provided}.', {
        contract: String(JSON.stringify(contract)),
        provided: CONTRACT,
      }),
  ],
  own_copy: [
    400,
    ({ name }: { name: string }) =>
      t('It holds its own copy of {name}, which the shell provides.', {
        name: name === 'react' ? 'React' : name,
      }),
  ],
  package_not_provided: [
    400,
    ({ from }: { from: string }) =>
      t('It imports {from}, which the live shell does not provide.', { from }),
  ],
  names_not_provided: [
    400,
    ({ names, from }: { names: string[]; from: string }) =>
      t('It imports {names} from {from}, which the live shell lacks.', {
        names: names.join(', '),
        from,
      }),
  ],

  // Routes
  route_needs_slash: [
    400,
    ({ path }: Path) =>
      t('The route “{path}” has no parent, so it must start with a slash.', { path }),
  ],
  route_not_relative: [
    400,
    ({ path, parent = '' }: Child) =>
      t('The route {path} must be relative to its parent {parent}, with no slash in front.', {
        path,
        parent,
      }),
  ],
  route_misspelt: [
    400,
    ({ path }: Path) =>
      t(
        'The route {path} can only hold names, :params and a final *, with one slash before each.',
        { path },
      ),
  ],
  route_repeated: [400, ({ path }: Path) => t('The route {path} is declared twice.', { path })],
  route_owned: [
    400,
    ({ path, owner }: Path & { owner: RouteOwner }) =>
      t('The route {path} belongs to {owner}.', { path, owner: nameOf(owner) }),
  ],
  route_overlaps: [
    400,
    ({ path, owned, owner }: Path & { owned: string; owner: RouteOwner }) =>
      t('The route {path} would take addresses from {owned}, which belongs to {owner}.', {
        path,
        owned,
        owner: nameOf(owner),
      }),
  ],
  parent_missing: [
    400,
    ({ path, parent = '' }: Child) =>
      t('The route {path} needs the parent route {parent}, which no live module has.', {
        path,
        parent,
      }),
  ],
  parent_needed: [
    400,
    ({ path, parent = '', name }: Child & { name: string }) =>
      t('It would take away the parent route {parent}, which {name} needs for {path}.', {
        parent,
        name,
        path,
      }),
  ],

  // Slots
  slot_not_offered: [
    400,
    ({ slot, name, offers }: { slot: string; name: string; offers: string[] }) =>
      offers.length === 0
        ? t('It fills {slot}, but {name} offers no slot.', { slot, name })
        : t('It fills {slot}, but {name} offers only {offers}.', {
            slot,
            name,
            offers: offers.join(', '),
          }),
  ],

  // Files
  listed_twice: [400, () => t('The manifest lists a file twice.')],
  listed_file_absent: [400, ({ path }: Path) => t('The listed file {path} is absent.', { path })],
  wrong_hash: [400, ({ path }: Path) => t('The file {path} has the wrong hash.', { path })],
  wrong_size: [400, ({ path }: Path) => t('The file {path} has the wrong size.', { path })],
  file_not_listed: [
    400,
    ({ path }: Path) => t('The file {path} is not listed in the manifest.', { path }),
  ],
  needed_file_not_listed: [
    400,
    ({ path }: Path) => t('It needs the file {path}, which the manifest does not list.', { path }),
  ],
  component_not_built: [
    400,
    ({ component }: { component: string }) =>
      t('The component {component} is not in the build.', { component }),
  ],
});
