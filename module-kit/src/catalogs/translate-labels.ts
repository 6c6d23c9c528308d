import { join } from 'node:path';
import type { FullDeclaration } from '@foyer-club/shared/internal/rules';
import type { Label } from '@foyer-club/shared/rules';
import { mapLabels } from './map-labels.js';
import { catalogPath, languagesIn, readCatalog } from './read-catalog.js';

/** Gives each plain title and label its translations, since the menu is drawn without the module. */
export function translateLabels(declaration: FullDeclaration, dir: string): FullDeclaration {
  const catalogs = languagesIn(dir).map(
    (code) => [code, readCatalog(join(dir, catalogPath(code)))] as const,
  );

  function translate(label: Label): Label {
    if (typeof label !== 'string') return label;
    const others = catalogs.flatMap(([code, catalog]) => {
      const text = catalog[label];
      return typeof text === 'string' ? [[code, text] as const] : [];
    });
    return others.length > 0 ? { en: label, ...Object.fromEntries(others) } : label;
  }

  return mapLabels(declaration, translate);
}
