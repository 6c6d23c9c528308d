// On the server, this takes the place of `modules/load-component.ts`.
import * as shared from '@foyer-club/shared';
import * as forms from '@foyer-club/shared/forms';
import * as internal from '@foyer-club/shared/internal';
import {
  catalogPath,
  currentLanguage,
  ENGLISH,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import { withCatalog, type CatalogScript } from '../language/speak-page-language';

/** What a module exposes, by path. */
type Exposed = Record<string, { default?: react.ComponentType } & Partial<CatalogScript>>;

/** What the shell shares with modules, but for `shared/offline`, which needs a device. */
const PROVIDED: Record<string, object> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  '@foyer-club/shared': shared,
  '@foyer-club/shared/internal': internal,
  '@foyer-club/shared/forms': forms,
};

const installed = new Map<string, Exposed>();

function provide(name: string): object {
  const found = PROVIDED[name];
  if (!found) throw new Error(`A page that the server draws cannot import ${name}.`);
  return found;
}

/** Runs a built-in module's build for the server, whose imports the shell answers. */
export function install(container: string, run: (require: typeof provide) => unknown): void {
  installed.set(container, run(provide) as Exposed);
}

export function loadComponent(
  { name, container }: RegistryModule,
  path: string,
): Promise<react.ComponentType> {
  const exposed = installed.get(container) ?? {};
  const script = exposed[catalogPath(currentLanguage().code)] as CatalogScript | undefined;
  const language = script ? withCatalog(currentLanguage(), script) : ENGLISH;
  // The drawing before may have been in another language.
  Object.values(exposed)
    .find(({ speak }) => speak)
    ?.speak?.(() => language);

  const found = exposed[path]?.default;
  return found
    ? Promise.resolve(found)
    : Promise.reject(new Error(`${path} of ${name} is not installed for drawing.`));
}
