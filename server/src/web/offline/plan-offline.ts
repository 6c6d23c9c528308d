import {
  currentLanguage,
  type BootData,
  type OfflinePlan,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';
import { themeUrl } from '../../core/club/theme';
import { languageCodes } from '../../core/languages/catalogs';
import { faviconUrl } from '../pages/favicon';
import { moduleFilesIn, shellFilesIn } from '../pages/page-language';
import type { ShellBuild } from '../pages/read-shell-build';
import { writePage } from '../pages/write-page';
import { SOURCE_MAPS_FILE } from '../../registry/crashes/stack';
import { findVersion } from '../../registry/versions/module-versions';
import { summariseClub } from '../sharing/page-summary';
import { summaryTags } from '../sharing/summary-tags';
import type { Site } from '../../core/site';

const isCompressedCopy = (path: string): boolean => /\.(br|gz)$/.test(path);

/** Leaves out compressed copies, and what only pages in other languages need. */
function neededOf(files: string[], filesIn: (code: string) => readonly string[]): string[] {
  const own = filesIn(currentLanguage().code);
  const foreign = languageCodes()
    .flatMap(filesIn)
    .filter((file) => !own.includes(file));
  return files.filter((file) => !isCompressedCopy(file) && !foreign.includes(file));
}

async function bundlesOf(site: Site, module: RegistryModule): Promise<OfflinePlan['bundles']> {
  const routes = module.routes.filter(({ offline }) => offline);
  const manifest = routes.length > 0 ? await findVersion(site, module) : undefined;
  if (!manifest) return [];

  const folder = module.entry.slice(0, -manifest.entry.length);
  const files = neededOf(
    manifest.files.map(({ path }) => path).filter((path) => path !== SOURCE_MAPS_FILE),
    (code) => moduleFilesIn(module, code),
  ).map((path) => folder + path);
  return routes.map(({ access }) => ({ access, files }));
}

/** A page that suits any route, with the files that it needs where there is no network. */
export async function planOffline(
  site: Site,
  shell: ShellBuild,
  boot: BootData,
): Promise<OfflinePlan> {
  const { club, modules } = boot;
  const head = summaryTags(summariseClub(club, '/'), club, site.settings.PUBLIC_URL);
  const shellFiles = neededOf(shell.files, (code) => shellFilesIn(shell, code)).map(
    (path) => `/assets/${path}`,
  );
  const logo = club.logo ? [`${club.logo}?w=480`] : [];
  const moduleBundles = await Promise.all(modules.map((module) => bundlesOf(site, module)));

  return {
    page: writePage({ shell, boot: { ...boot, stored: true }, match: undefined, head }),
    bundles: [
      { access: 'anyone', files: [...shellFiles, themeUrl(club), faviconUrl(club), ...logo] },
      ...moduleBundles.flat(),
    ],
  };
}
