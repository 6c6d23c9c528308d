import { PageHeading } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ModuleList } from './list/module-list';
import styles from './modules-page.module.css';
import { SafeModeNote } from './safe-mode-note';
import { TokensSection } from './tokens/tokens-section';

export default function ModulesPage(): ReactNode {
  return (
    <>
      <PageHeading
        title={t('Modules')}
        lead={t(
          'The parts of this site. Each is released by itself, and a change shows on a visitor’s next page load.',
        )}
      />
      <div className={styles.sections}>
        <ModuleList />
        <TokensSection />
        <SafeModeNote />
      </div>
    </>
  );
}
