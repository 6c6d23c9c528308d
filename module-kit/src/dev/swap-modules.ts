import type { BootData, RegistryModule } from '@foyer-club/shared/internal/rules';
import { DEV_PATH, EVENTS_PATH, SHELL_PATH } from './dev-status.js';
import type { Sources } from './watch-sources.js';

const BOOT_DATA = /(?<=<script[^>]* id="foyer-boot">).*?(?=<\/script>)/s;
const ROOT_CONTENT = /(?<=<div id="root">).*(?=<\/div>\s*<script[^>]* id="foyer-boot">)/s;

const tagsFor = (path: string, attributes = ''): string =>
  `<link rel="stylesheet" href="${path}.css" /><script defer src="${path}.js" ${attributes}></script>`;

const withoutTagsUnder = (html: string, folder: string): string =>
  html.replace(
    /(<link[^>]*>|<script[^>]*><\/script>)|(<style[^>]*>).*?<\/style>/gs,
    (tag, empty?: string, opening?: string) =>
      (empty ?? opening)?.includes(`="${folder}`) ? '' : tag,
  );

/** The site's modules, with each local one in its namesake's place, or else at the end. */
export function swapModules(site: RegistryModule[], local: RegistryModule[]): RegistryModule[] {
  return [...new Map([...site, ...local].map((module) => [module.name, module])).values()];
}

/** The site's page, starting from the local builds. Any other HTML comes back as it is. */
export function swapPage(html: string, { modules, hasShell, sample, status }: Sources): string {
  const [json] = BOOT_DATA.exec(html) ?? [];
  if (!json) return html;
  const boot = JSON.parse(json) as BootData;
  const local = boot.safe ? [] : modules(boot.language?.code);
  boot.modules = swapModules(boot.modules, local);

  // The site drew the page with its own code, which the local code need not agree with.
  const page = boot.drawn ? html.replace(ROOT_CONTENT, '') : html;
  delete boot.drawn;

  const replacedFolders = local.map(({ name }) => `/modules/${name}/`);
  let tags = tagsFor(
    `${DEV_PATH}page`,
    `data-events="${EVENTS_PATH}" data-generation="${status().generation}"` +
      (sample ? ` data-sample="${encodeURIComponent(JSON.stringify(sample))}"` : ''),
  );
  if (hasShell) {
    replacedFolders.push('/assets/');
    tags += tagsFor(`${SHELL_PATH}shell`);
  }
  return replacedFolders
    .reduce(withoutTagsUnder, page)
    .replace('</head>', () => `${tags}</head>`)
    .replace(BOOT_DATA, () => JSON.stringify(boot).replaceAll('<', '\\u003c'));
}

/** Whether a path is a page of one of these modules, which the site may never have heard of. */
export function isPageOf(modules: RegistryModule[], pathname: string): boolean {
  const given = pathname.toLowerCase().split('/').filter(Boolean);
  return modules
    .flatMap(({ routes }) => routes)
    .map(({ parent = '', path }) => `${parent}/${path}`.toLowerCase().split('/').filter(Boolean))
    .some(
      (wanted) =>
        (wanted.length === given.length || wanted.at(-1) === '*') &&
        wanted.every((part, index) => /^[:*]/.test(part) || part === given[index]),
    );
}
