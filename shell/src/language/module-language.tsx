import { InEnglishContext } from '@foyer-club/shared/host';
import {
  catalogPath,
  currentLanguage,
  ENGLISH,
  languageDirection,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';
import { use, type ReactNode } from 'react';
import styles from './module-language.module.css';

/** Where a module exposes its catalog for this page's language, if it has one. */
export function catalogOf({ components }: RegistryModule): string | undefined {
  const path = catalogPath(currentLanguage().code);
  return path in components ? path : undefined;
}

interface ModuleLanguageProps {
  module: RegistryModule;
  children: ReactNode;
}

/** Draws a module that lacks the page's language in English, left to right. */
export function ModuleLanguage({ module, children }: ModuleLanguageProps): ReactNode {
  const page = currentLanguage();
  const inEnglish = page !== ENGLISH && !catalogOf(module);
  if (inEnglish === use(InEnglishContext)) return children;

  const { code } = inEnglish ? ENGLISH : page;
  return (
    <div lang={code} dir={languageDirection(code)} className={styles.contents}>
      <InEnglishContext value={inEnglish}>{children}</InEnglishContext>
    </div>
  );
}
