import { formatNumber, t, type Label } from '@foyer-club/shared/rules';
import { defineRefusals } from '../core/refusals/define-refusals';
import { tooMany } from '../core/refusals/too-many';
import type { Reason, Say } from '../core/refusals/wording';
import { wordLabel } from './word-label';

type Named = { name: string };
type Version = { name: string; version: string };
type Path = { path: string };
type Problems = { problems: Reason[] };

const MOST_CAUSES_NAMED = 5;

function listCauses({ problems }: Problems, say: Say): string {
  const causes = [...new Set(problems.map(say))];
  const unnamed = causes.length - MOST_CAUSES_NAMED;
  const more = unnamed > 0 ? [t('And {unnamed} more.', { unnamed })] : [];
  return [...causes.slice(0, MOST_CAUSES_NAMED), ...more].join(' ');
}

const versionRefused = (refused: Version & Problems, say: Say): string =>
  `${t('{name} {version} was refused.', refused)} ${listCauses(refused, say)}`;

export const { reason, refuse } = defineRefusals({
  // Releases
  module_not_found: [404, ({ name }: Named) => t('There is no module named {name}.', { name })],
  module_not_built_in: [400, ({ name }: Named) => t('{name} is not a built-in module.', { name })],
  module_file_not_found: [404, () => t('There is no such file.')],
  module_cannot_switch: [
    400,
    (refused: Named & Problems & { enabled: boolean }, say) =>
      `${refused.enabled ? t('{name} cannot be switched on.', refused) : t('{name} cannot be switched off.', refused)} ${listCauses(refused, say)}`,
  ],
  module_cannot_go: [
    400,
    (refused: Named & Problems, say) =>
      `${t('{name} cannot be removed.', refused)} ${listCauses(refused, say)}`,
  ],
  module_removed: [
    400,
    ({ name }: Named) => t('{name} was removed. Publishing it brings it back.', { name }),
  ],
  module_being_deleted: [
    409,
    ({ name }: Named) =>
      t('The data of {name} is being deleted. If that was cut short, delete it again.', { name }),
  ],
  module_ships_with_foyer: [
    400,
    ({ name }: Named) =>
      t(
        '{name} comes with Foyer, and cannot be removed. Once it is off, its data can be deleted.',
        { name },
      ),
  ],
  version_not_found: [
    404,
    ({ name, version }: Version) => t('{name} has no version {version}.', { name, version }),
  ],
  version_taken: [
    409,
    ({ name, version }: Version) =>
      t(
        '{name} {version} is already published, and a version never changes. Publish under a new version, or release this one.',
        { name, version },
      ),
  ],
  version_unchanged: [
    409,
    ({ name, version }: Version) =>
      t('{name} {version} is already live, and this build is the same. Nothing was changed.', {
        name,
        version,
      }),
  ],
  version_withdrawn: [
    409,
    ({ name, version }: Version) =>
      t(
        '{name} {version} is already published, and was rolled back or has failed. Change it, or release it by name if you are sure.',
        { name, version },
      ),
  ],
  version_reserved: [
    400,
    ({ version }: { version: string }) =>
      t('The version “{version}” is reserved for the installed release.', { version }),
  ],
  version_incompatible: [400, versionRefused],
  version_strands_records: [400, versionRefused],
  version_already_live: [
    400,
    ({ name, version }: Version) =>
      t('{name} {version} is already live for everybody.', { name, version }),
  ],
  version_no_longer_live: [
    409,
    ({ name, version }: Version) =>
      t('{name} {version} is no longer live, so nothing was rolled back.', { name, version }),
  ],
  no_earlier_release: [
    400,
    ({ name }: Named) => t('{name} has no earlier release to roll back to.', { name }),
  ],
  no_canary: [400, ({ name }: Named) => t('{name} has no canary running.', { name })],
  preview_link_dead: [400, () => t('This preview link has expired, or is not from this site.')],
  too_many_reports: [429, tooMany(() => t('Too many reports.'))],

  // For one event
  module_not_per_event: [
    400,
    ({ name }: Named) => t('{name} is for the whole site, not for single events.', { name }),
  ],
  module_not_offered: [
    409,
    ({ title }: { title: Label }) =>
      t('An admin has switched {name} off for the whole site.', { name: wordLabel(title) }),
  ],
  module_event_gone: [404, () => t('Event not found.')],

  // Publishing tokens
  token_unknown: [401, () => t('This publishing token is unknown here, or was revoked.')],
  token_for_other_module: [
    403,
    ({ module, name = '' }: { module: string; name?: string }) =>
      t('This token is for {module}, not for {name}.', { module, name }),
  ],
  token_not_found: [404, () => t('There is no such token.')],

  // Uploads
  upload_not_gzip: [
    415,
    () => t('Send the version’s folder as a tar archive, in application/gzip.'),
  ],
  upload_cut_short: [400, () => t('The upload was cut short.')],
  // `detail` is in the words of zlib or tar.
  archive_unreadable: [
    400,
    ({ detail }: { detail: string }) =>
      t('The upload is not a whole gzipped tar archive: {detail}.', { detail }),
  ],
  archive_gzipped_twice: [
    400,
    () => t('The upload is not a whole gzipped tar archive: it is gzipped twice.'),
  ],
  archive_too_large: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      t('A module can be at most {megabytes} MB unpacked.', { megabytes }),
  ],
  archive_too_many_files: [
    413,
    ({ most }: { most: number }) =>
      t('A module can have at most {most} files.', { most: formatNumber(most) }),
  ],
  archive_path_not_plain: [
    400,
    ({ path }: Path) => t('The path {path} leaves the module’s folder, or is not plain.', { path }),
  ],
  archive_special_file: [
    400,
    ({ path }: Path) =>
      t('{path} is a link or special file. A module holds only plain files.', { path }),
  ],
  archive_twin_names: [
    400,
    ({ path, twin }: Path & { twin: string }) =>
      t('{twin} and {path} are one name, letter case aside.', { twin, path }),
  ],
  manifest_missing: [400, () => t('The upload has no manifest.json at its root.')],
  manifest_too_large: [413, () => t('manifest.json is larger than 1 MB.')],
  manifest_not_json: [400, () => t('manifest.json is not valid JSON.')],
  manifest_invalid: [
    400,
    ({ file, place, detail = '' }: { file: string; place?: string; detail?: string }) =>
      `${place ? t('{file} is wrong at {place}.', { file, place }) : t('{file} is wrong at its top.', { file })} ${detail}`,
  ],
  manifest_other_contract: [
    400,
    (refused: Named & Problems, say) =>
      `${t('{name} was refused.', refused)} ${listCauses(refused, say)}`,
  ],
  manifest_other_module: [
    400,
    ({ name, sentAs }: Named & { sentAs: string }) =>
      t('The upload is the module {name}, but was sent as {sentAs}.', { name, sentAs }),
  ],
});
