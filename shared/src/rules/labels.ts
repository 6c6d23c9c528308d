import type { RegistryModule } from './boot-data';
import type { Label, ModuleManifest } from './module-declaration';

type Labelled = 'routes' | 'menu' | 'sideMenu' | 'perEvent';

/** A label as a plain text, in English where it lacks the language. */
export const labelIn = (code: string, label: Label): string =>
  typeof label === 'string' ? label : label[code] || label.en;

/** A declaration's titles and labels as plain texts, in English where it lacks the language. */
export function withLabelsIn(
  code: string,
  declaration: Pick<ModuleManifest, Labelled | 'name' | 'title' | 'description'>,
): Pick<RegistryModule, Labelled> {
  const { routes, menu, sideMenu, perEvent, name, title = name, description } = declaration;
  const text = (label: Label): string => labelIn(code, label);
  return {
    routes: routes.map((route) => ({ ...route, title: route.title && text(route.title) })),
    menu: menu.map((entry) => ({ ...entry, label: text(entry.label) })),
    sideMenu: sideMenu.map((entry) => ({ ...entry, label: text(entry.label) })),
    ...(perEvent && {
      perEvent: { title: text(title), description: description && text(description) },
    }),
  };
}
