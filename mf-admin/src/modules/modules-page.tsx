import { PageHeading } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { TabHeading } from '../hub/tab-heading';
import { FeatureList } from './features/feature-list';
import { ModuleList } from './list/module-list';
import styles from './modules-page.module.css';
import { SafeModeNote } from './safe-mode-note';
import { TokensSection } from './tokens/tokens-section';

export default function ModulesPage(): ReactNode {
  return (
    <>
      <PageHeading
        title={t('Modules')}
        lead={t('Switch on what your club needs. Open a module to see what it stores.')}
      />
      <FeatureList />
      <div className={styles.engineering}>
        <TabHeading
          title={t('For developers')}
          lead={t(
            'The parts of this site. Each is released by itself, and a change shows on a visitor’s next page load.',
          )}
        />
        <div className={styles.sections}>
          <ModuleList />
          <TokensSection />
          <SafeModeNote />
        </div>
      </div>
    </>
  );
}
