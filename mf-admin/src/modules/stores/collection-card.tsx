import { ButtonLink, Card, type ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useId, type ReactNode } from 'react';
import { modulePath, sayRecords } from '../module-facts';
import type { Collection } from './collection';
import styles from './collection-card.module.css';
import { describeField, listRights, listRules } from './describe-collection';
import { admitsAdmins } from './name-who';

interface CollectionCardProps {
  module: ModuleStatus;
  collection: Collection;
}

/** What one collection holds and who may do what with it, in plain words. */
export function CollectionCard({ module, collection }: CollectionCardProps): ReactNode {
  const { name, title, count, fields, read, counts } = collection;
  const titleId = useId();
  const rules = listRules(module, collection);
  const canRead = admitsAdmins(read);
  return (
    <Card as="section" flush aria-labelledby={titleId}>
      <div className={styles.header}>
        <h3 id={titleId}>
          <bdi>{title}</bdi>
        </h3>
        <span>{sayRecords(count)}</span>
        {(canRead || admitsAdmins(counts?.read)) && (
          <ButtonLink
            to={`${modulePath(module)}/${name}`}
            variant="secondary"
            size="sm"
            aria-describedby={titleId}
          >
            {canRead ? t('See Records') : t('See Totals')}
          </ButtonLink>
        )}
      </div>
      <dl className={styles.facts}>
        <div>
          <dt>{t('Each record holds')}</dt>
          <dd>
            <ul className={styles.fields}>
              {fields.map((field) => (
                <li key={field.name}>
                  <bdi>{field.title}</bdi>{' '}
                  {(field.type !== 'event' || field.optional) && (
                    <small>{describeField(field)}</small>
                  )}
                </li>
              ))}
            </ul>
          </dd>
        </div>
        {listRights(collection).map(([right, who]) => (
          <div key={right}>
            <dt>{right}</dt>
            <dd className={styles.who}>{who}</dd>
          </div>
        ))}
        {rules.length > 0 && (
          <div>
            <dt>{t('Other rules')}</dt>
            {rules.map((rule) => (
              <dd key={rule}>{rule}</dd>
            ))}
          </div>
        )}
      </dl>
    </Card>
  );
}
