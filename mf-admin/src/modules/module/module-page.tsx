import { Notice, PageHeading, type ModuleStatus } from '@foyer-club/shared';
import { usePageTitle } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { TabHeading } from '../../hub/tab-heading';
import { BackLink } from '../../panel/back-link';
import { ModuleSwitch } from '../features/module-switch';
import { PerEventNote } from '../features/per-event-note';
import { countRecords, MODULES_PATH, sayStored, titleOf } from '../module-facts';
import { SettingsForm } from '../settings/settings-form';
import { collectionsOf } from '../stores/collection';
import { CollectionCard } from '../stores/collection-card';
import { AwaitedNotice } from './awaited-notice';
import { ModuleMenu } from './module-menu';
import styles from './module-page.module.css';
import { WithModule } from './with-module';

function StateNotice({ module }: { module: ModuleStatus }): ReactNode {
  const { isRemoved, liveVersion, enabled, schema, versions } = module;
  const live = versions.find(({ version }) => version === liveVersion);
  if (isRemoved)
    return (
      <Notice>
        {t(
          'This module was removed, and its data was kept. If it is published again, it has the data back.',
        )}
      </Notice>
    );
  if (!liveVersion) return <Notice>{t('Its team has not released it yet.')}</Notice>;
  if (live?.misfit || live?.failing)
    return (
      <Notice tone="warning">
        {t(
          'Its current version does not work as it should. Tell its team: the details are on the Modules page, under For developers.',
        )}
      </Notice>
    );
  return (
    enabled &&
    schema.perEvent && (
      <Notice>
        <PerEventNote />
      </Notice>
    )
  );
}

function Stores({ module }: { module: ModuleStatus }): ReactNode {
  const collections = collectionsOf(module);
  function summarise(): string {
    if (collections.length === 0) return t('It stores no records on this site.');
    return countRecords(module) > 0
      ? sayStored(module)
      : t('Nothing yet. This is what it will keep.');
  }
  return (
    <div>
      <TabHeading title={t('What it stores')} lead={summarise()} />
      <div className={styles.cards}>
        {collections.map((collection) => (
          <CollectionCard key={collection.name} module={module} collection={collection} />
        ))}
      </div>
    </div>
  );
}

function Module({ module }: { module: ModuleStatus }): ReactNode {
  const { description, awaited, isRemoved, schema } = module;
  usePageTitle(titleOf(module));
  const hasSettings = !isRemoved && Object.keys(schema.settings ?? {}).length > 0;
  return (
    <div className={styles.page}>
      <div className={styles.top}>
        <BackLink to={MODULES_PATH}>{t('Modules')}</BackLink>
        <ModuleSwitch module={module} />
        <ModuleMenu module={module} />
      </div>
      <PageHeading title={titleOf(module)} lead={description && <bdi>{description}</bdi>} />
      <div className={styles.sections}>
        {awaited && !isRemoved && <AwaitedNotice module={module} awaited={awaited} />}
        <StateNotice module={module} />
        <Stores module={module} />
        {hasSettings && (
          <div>
            <TabHeading
              title={t('Settings')}
              lead={t('Anybody can read these, so put no secret in them.')}
            />
            <SettingsForm key={Object.keys(schema.settings ?? {}).join()} module={module} />
          </div>
        )}
      </div>
    </div>
  );
}

export default function ModulePage(): ReactNode {
  return <WithModule>{(module) => <Module key={module.name} module={module} />}</WithModule>;
}
