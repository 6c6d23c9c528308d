import type { RegistryModule } from './boot-data';
import type { Label, ModuleManifest } from './module-declaration';

type Labelled = 'routes' | 'menu' | 'sideMenu';

/** A label as a plain text, in English where it lacks the language. */
export const labelIn = (code: string, label: Label): string =>
  typeof label === 'string' ? label : label[code] || label.en;

/** A declaration's titles and labels as plain texts, in English where it lacks the language. */
export function withLabelsIn(
  code: string,
  { routes, menu, sideMenu }: Pick<ModuleManifest, Labelled>,
): Pick<RegistryModule, Labelled> {
  const text = (label: Label): string => labelIn(code, label);
  return {
    routes: routes.map((route) => ({ ...route, title: route.title && text(route.title) })),
    menu: menu.map((entry) => ({ ...entry, label: text(entry.label) })),
    sideMenu: sideMenu.map((entry) => ({ ...entry, label: text(entry.label) })),
  };
}
