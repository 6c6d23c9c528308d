import { InEnglishContext } from '@foyer-club/shared/host';
import {
  currentLanguage,
  ENGLISH,
  languageDirection,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';
import { createContext, use, type ReactNode } from 'react';
import { catalogOf } from '../language/catalog-of';
import styles from './module-root.module.css';

const AroundContext = createContext('');

interface ModuleRootProps {
  module: RegistryModule;
  children: ReactNode;
}

/**
 * Marks where a module begins, for its scoped styles to start and those of the one around it to end.
 * A module that lacks the page's language is drawn in English, left to right.
 */
export function ModuleRoot({ module, children }: ModuleRootProps): ReactNode {
  if (use(AroundContext) === module.name) return children;

  const page = currentLanguage();
  const inEnglish = page !== ENGLISH && !catalogOf(module);
  const { code } = inEnglish ? ENGLISH : page;
  const language = inEnglish !== use(InEnglishContext) && {
    lang: code,
    dir: languageDirection(code),
  };
  return (
    <div data-module={module.name} {...language} className={styles.contents}>
      <AroundContext value={module.name}>
        <InEnglishContext value={inEnglish}>{children}</InEnglishContext>
      </AroundContext>
    </div>
  );
}
