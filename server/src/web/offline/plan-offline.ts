import type { BootData, OfflinePlan, RegistryModule } from '@foyer-club/shared/internal/rules';
import { themeUrl } from '../../core/club/theme';
import { faviconUrl } from '../pages/favicon';
import type { ShellBuild } from '../pages/read-shell-build';
import { writePage } from '../pages/write-page';
import { findVersion } from '../../registry/versions/module-versions';
import { summariseClub } from '../sharing/page-summary';
import { summaryTags } from '../sharing/summary-tags';
import type { Site } from '../../core/site';

const isCompressedCopy = (path: string): boolean => /\.(br|gz)$/.test(path);

async function bundlesOf(site: Site, module: RegistryModule): Promise<OfflinePlan['bundles']> {
  const routes = module.routes.filter(({ offline }) => offline);
  const manifest = routes.length > 0 ? await findVersion(site, module) : undefined;
  if (!manifest) return [];

  const folder = module.entry.slice(0, -manifest.entry.length);
  const files = manifest.files
    .map(({ path }) => folder + path)
    .filter((url) => !isCompressedCopy(url));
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
  const shellFiles = shell.files
    .filter((path) => !isCompressedCopy(path))
    .map((path) => `/assets/${path}`);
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
