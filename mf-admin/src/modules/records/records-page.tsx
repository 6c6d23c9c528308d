import { Notice, PageHeading, useParams, type ModuleStatus } from '@foyer-club/shared';
import { usePageTitle } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { BackLink } from '../../panel/back-link';
import { modulePath, titleOf } from '../module-facts';
import { NotInModules, WithModule } from '../module/with-module';
import { collectionsOf, type Collection } from '../stores/collection';
import { admitsAdmins, nameWho } from '../stores/name-who';
import { RecordList } from './record-list';
import { RecordTotals } from './record-totals';
import styles from './records.module.css';

function WhyUnread({ collection: { read = [] } }: { collection: Collection }): ReactNode {
  return (
    <Notice role="note">
      {t('This module’s rules do not let admins read or export these records.')}{' '}
      {read.length > 0 && t('A record can be read only by {who}.', { who: nameWho(read) })}
    </Notice>
  );
}

function Records({ module }: { module: ModuleStatus }): ReactNode {
  const params = useParams();
  const collections = collectionsOf(module);
  const collection = collections.find(({ name }) => name === params.collection);
  usePageTitle(collection?.title);
  if (!collection) return <NotInModules title={t('Collection not found')} />;

  const canRead = admitsAdmins(collection.read);
  const shown = { collections, collection };
  return (
    <>
      <BackLink to={modulePath(module)}>
        <bdi>{titleOf(module)}</bdi>
      </BackLink>
      <PageHeading title={collection.title} />
      <div key={collection.name} className={styles.records}>
        {canRead ? <RecordList {...shown} /> : <WhyUnread collection={collection} />}
        {!canRead && admitsAdmins(collection.counts?.read) && <RecordTotals {...shown} />}
      </div>
    </>
  );
}

export default function RecordsPage(): ReactNode {
  return <WithModule>{(module) => <Records module={module} />}</WithModule>;
}
