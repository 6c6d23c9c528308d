import {
  catalogPath,
  currentLanguage,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';

/** Where a module exposes its catalog for this page's language, if it has one. */
export function catalogOf({ components }: RegistryModule): string | undefined {
  const path = catalogPath(currentLanguage().code);
  return path in components ? path : undefined;
}
