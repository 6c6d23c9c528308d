import { defineRefusals } from '../core/refusals/define-refusals';
import { grouped, tooMany } from '../core/refusals/english';
import type { Reason, Say } from '../core/refusals/wording';

type Named = { name: string };
type Version = { name: string; version: string };
type Path = { path: string };
type Problems = { problems: Reason[] };

const MOST_CAUSES_NAMED = 5;

function listCauses({ problems }: Problems, say: Say): string {
  const causes = [...new Set(problems.map(say))];
  const unnamed = causes.length - MOST_CAUSES_NAMED;
  const more = unnamed > 0 ? [`And ${unnamed} more.`] : [];
  return [...causes.slice(0, MOST_CAUSES_NAMED), ...more].join(' ');
}

export const { reason, refuse } = defineRefusals({
  // Releases
  module_not_found: [404, ({ name }: Named) => `There is no module named ${name}.`],
  module_not_built_in: [400, ({ name }: Named) => `${name} is not a built-in module.`],
  module_file_not_found: [404, 'There is no such file.'],
  module_cannot_switch: [
    400,
    (refused: Named & Problems & { enabled: boolean }, say) =>
      `${refused.name} cannot be switched ${refused.enabled ? 'on' : 'off'}. ${listCauses(refused, say)}`,
  ],
  version_not_found: [404, ({ name, version }: Version) => `${name} has no version ${version}.`],
  version_taken: [
    409,
    ({ name, version }: Version) =>
      `${name} ${version} is already published, and a version never changes. Publish under a new version, or release this one.`,
  ],
  version_reserved: [
    400,
    ({ version }: { version: string }) =>
      `The version “${version}” is reserved for the installed release.`,
  ],
  version_incompatible: [
    400,
    (refused: Version & Problems, say) =>
      `${refused.name} ${refused.version} was refused. ${listCauses(refused, say)}`,
  ],
  version_already_live: [
    400,
    ({ name, version }: Version) => `${name} ${version} is already live for everybody.`,
  ],
  version_no_longer_live: [
    409,
    ({ name, version }: Version) =>
      `${name} ${version} is no longer live, so nothing was rolled back.`,
  ],
  no_earlier_release: [400, ({ name }: Named) => `${name} has no earlier release to roll back to.`],
  no_canary: [400, ({ name }: Named) => `${name} has no canary running.`],
  preview_link_dead: [400, 'This preview link has expired, or is not from this site.'],
  too_many_reports: [429, tooMany('reports')],

  // Publishing tokens
  token_unknown: [401, 'This publishing token is unknown here, or was revoked.'],
  token_for_other_module: [
    403,
    ({ module, name }: { module: string; name?: string }) =>
      `This token is for ${module}, not for ${name}.`,
  ],
  token_not_found: [404, 'There is no such token.'],

  // Uploads
  upload_not_gzip: [415, 'Send the version’s folder as a tar archive, in application/gzip.'],
  upload_cut_short: [400, 'The upload was cut short.'],
  // `detail` is in the words of zlib or tar.
  archive_unreadable: [
    400,
    ({ detail }: { detail: string }) => `The upload is not a whole gzipped tar archive: ${detail}.`,
  ],
  archive_gzipped_twice: [
    400,
    'The upload is not a whole gzipped tar archive: it is gzipped twice.',
  ],
  archive_too_large: [
    413,
    ({ megabytes }: { megabytes: number }) => `A module can be at most ${megabytes} MB unpacked.`,
  ],
  archive_too_many_files: [
    413,
    ({ most }: { most: number }) => `A module can have at most ${grouped(most)} files.`,
  ],
  archive_path_not_plain: [
    400,
    ({ path }: Path) => `The path ${path} leaves the module’s folder, or is not plain.`,
  ],
  archive_special_file: [
    400,
    ({ path }: Path) => `${path} is a link or special file. A module holds only plain files.`,
  ],
  archive_twin_names: [
    400,
    ({ path, twin }: Path & { twin: string }) =>
      `${twin} and ${path} are one name, letter case aside.`,
  ],
  manifest_missing: [400, 'The upload has no manifest.json at its root.'],
  manifest_too_large: [413, 'manifest.json is larger than 1 MB.'],
  manifest_not_json: [400, 'manifest.json is not valid JSON.'],
  manifest_invalid: [
    400,
    ({ place, detail }: { place?: string; detail?: string }) =>
      `manifest.json is wrong at ${place || 'its top'}. ${detail}`,
  ],
  manifest_other_contract: [
    400,
    (refused: Named & Problems, say) => `${refused.name} was refused. ${listCauses(refused, say)}`,
  ],
  manifest_other_module: [
    400,
    ({ name, sentAs }: Named & { sentAs: string }) =>
      `The upload is the module ${name}, but was sent as ${sentAs}.`,
  ],
});
