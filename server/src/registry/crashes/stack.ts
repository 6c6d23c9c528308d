import { SourceMap, type SourceMapPayload } from 'node:module';
import { json } from 'node:stream/consumers';
import type { ModuleFile, ModuleManifest } from '@foyer-club/shared/internal/rules';
import { giveWay } from '../../core/heavy-work/give-way';
import { onceEach } from '../../core/once-each';
import type { Site } from '../../core/site';
import { fileKeyOf, type StoredVersion } from '../versions/module-versions';

/** What the kit builds: each script's source map, by the script's path. */
export const SOURCE_MAPS_FILE = 'source-maps.json';

const READ_CHARACTERS = 10_000;
const MOST_FRAMES = 10;
const LARGEST_MAPS = 5 * 1024 * 1024;

export type Frame = [file: string, line: number, column: number];

/** The places in a version's own scripts that a browser's stack names. No other text of it is kept. */
export function readFrames({ name, version, files }: ModuleManifest, stack: string): Frame[] {
  return stack
    .slice(0, READ_CHARACTERS)
    .split(`/modules/${name}/${version}/`)
    .slice(1)
    .flatMap((rest): Frame[] => {
      const [, file, line, column] = /^([^\s:]+):(\d{1,7}):(\d{1,8})/.exec(rest) ?? [];
      const listed = files.find(({ path }) => path === file);
      return listed ? [[listed.path, Number(line), Number(column)]] : [];
    })
    .slice(0, MOST_FRAMES);
}

type SourceMaps = Record<string, SourceMapPayload | undefined>;

async function readSourceMaps(site: Site, version: StoredVersion): Promise<SourceMaps> {
  const listed = version.files.find(({ path }) => path === SOURCE_MAPS_FILE);
  const file =
    listed && listed.size <= LARGEST_MAPS && (await site.files.get(fileKeyOf(version, listed)));
  return file ? ((await json(file.body)) as SourceMaps) : {};
}

/** Words a version's frames as places in its source, or as they are where it has no working map. */
export function frameNamer(site: Site, version: StoredVersion): (frame: Frame) => Promise<string> {
  let maps: Promise<SourceMaps> | undefined;
  const mapOf = onceEach(async ({ path }: ModuleFile) => {
    const payload = (await (maps ??= readSourceMaps(site, version)))[path];
    await giveWay();
    return payload && new SourceMap(payload);
  });

  return async ([file, line, column]) => {
    const listed = version.files.find(({ path }) => path === file);
    const map = listed && (await mapOf(listed).catch(() => undefined));
    const found = map?.findOrigin(line, column);
    return found && 'fileName' in found && found.fileName
      ? `${found.fileName}:${found.lineNumber}:${found.columnNumber}`
      : `${file}:${line}:${column}`;
  };
}
