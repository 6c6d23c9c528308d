import type { FullDeclaration } from '@foyer-club/shared/internal/rules';
import type { Label } from '@foyer-club/shared/rules';

/**
 * The declaration with each title, description, label and hint passed through `change`. All else
 * stays, right or wrong, for the site to refuse by name.
 */
export function mapLabels(
  declaration: FullDeclaration,
  change: (label: Label) => Label,
): FullDeclaration {
  function labelled<Entry>(entry: Entry, ...keys: (keyof Entry)[]): Entry {
    const copy = { ...entry };
    for (const key of keys)
      if (copy[key]) Object.assign(copy as object, { [key]: change(copy[key] as Label) });
    return copy;
  }
  const each = <Entry>(
    entries: Readonly<Record<string, Entry>>,
    map: (entry: Entry) => Entry,
  ): Record<string, Entry> =>
    Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, map(entry)]));

  const { routes, menu, sideMenu, collections, settings } = declaration;
  return {
    ...labelled(declaration, 'title', 'description'),
    routes: routes.map((route) => labelled(route, 'title')),
    menu: menu.map((entry) => labelled(entry, 'label')),
    sideMenu: sideMenu.map((entry) => labelled(entry, 'label')),
    ...(settings && { settings: each(settings, (setting) => labelled(setting, 'label', 'hint')) }),
    ...(collections && {
      collections: each(collections, (collection) => ({
        ...labelled(collection, 'label'),
        ...(collection.fields && {
          fields: each(collection.fields, (field) => labelled(field, 'label')),
        }),
      })),
    }),
  };
}
