import { randomUUID } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';
import { join } from 'node:path';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import type { Label, ModuleDeclaration } from '@foyer-club/shared/rules';
import { ENTRY_FILE, moduleConfig } from '../build/module-config.js';
import { componentsOf, readDeclaration } from '../build/read-declaration.js';
import { catalogsIn } from '../catalogs/read-catalog.js';
import { translateLabels } from '../catalogs/translate-labels.js';
import { forDevelopment, type DevMode } from './dev-config.js';
import { DEV_PATH } from './dev-status.js';
import { withHotExposes } from './hot-exposes.js';
import { watchBuild, type WatchedBuild } from './watch-build.js';

export interface WatchedModule {
  listing: RegistryModule;
  /** With its titles and labels in a page's language. */
  listingIn: (code: string) => RegistryModule;
  build: WatchedBuild;
  /** New for each reading of the declaration. */
  generation: string;
  /** Why the declaration, as last saved, is not the one in use. */
  problem?: string;
  notice?: string;
  close: () => Promise<void>;
}

export interface DeclarationHook {
  /** Runs before each reading is used. It may give a notice, or throw to refuse that reading. */
  onDeclaration?: (declaration: ModuleDeclaration) => Promise<string | undefined>;
}

interface WatchOptions extends DevMode, DeclarationHook {
  onChange: (module: WatchedModule) => void;
}

/** Keeps the module in `dir` built, and starts again whenever its declaration is saved. */
export async function watchModule(
  dir: string,
  { refresh, onChange, onDeclaration }: WatchOptions,
): Promise<WatchedModule> {
  async function start(): Promise<Omit<WatchedModule, 'close'>> {
    const declaration = translateLabels(await readDeclaration(dir), dir);
    const notice = await onDeclaration?.(declaration);
    if (notice) console.warn(notice);
    const {
      name,
      routes,
      menu,
      sideMenu,
      slots,
      perEvent,
      title = name,
      description,
    } = declaration;
    const components = componentsOf(declaration);
    const container = `foyer_${name.replaceAll('-', '_')}_dev`;
    const entry = `${DEV_PATH}modules/${name}/${ENTRY_FILE}`;

    const exposed = [...components, ...catalogsIn(dir)];
    const base = forDevelopment(moduleConfig({ dir, name, container, components: exposed }), {
      refresh,
    });
    const config = withHotExposes(base, dir, components);

    function listingIn(code: string): RegistryModule {
      const text = (label: Label): string =>
        typeof label === 'string' ? label : label[code] || label.en;
      return {
        name,
        version: 'dev',
        container,
        entry,
        routes: routes.map((route) => ({ ...route, title: route.title && text(route.title) })),
        menu: menu.map((item) => ({ ...item, label: text(item.label) })),
        sideMenu: sideMenu.map((item) => ({ ...item, label: text(item.label) })),
        slots,
        ...(perEvent && {
          perEvent: { title: text(title), description: description && text(description) },
        }),
        components: Object.fromEntries(exposed.map((path) => [path, []])),
      };
    }
    return {
      listing: listingIn('en'),
      listingIn,
      build: await watchBuild(config, () => onChange(watched)),
      generation: randomUUID(),
      problem: undefined,
      notice,
    };
  }

  async function restart(module: WatchedModule): Promise<void> {
    const { build: previous } = module;
    try {
      Object.assign(module, await start());
      await previous.close();
    } catch (error) {
      module.problem = (error as Error).message;
    }
    onChange(module);
  }

  const declarationPath = join(dir, 'module.config.ts');
  let restarting = Promise.resolve();
  const watched: WatchedModule = {
    ...(await start()),
    async close() {
      unwatchFile(declarationPath);
      await restarting;
      await watched.build.close();
    },
  };
  // Polled, because editors save by replacing the file, which ends an ordinary watch.
  watchFile(declarationPath, { interval: 250 }, () => {
    restarting = restarting.then(() => restart(watched));
  });
  return watched;
}
