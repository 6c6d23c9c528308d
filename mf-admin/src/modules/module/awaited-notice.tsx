import {
  Button,
  Notice,
  type AwaitedChange,
  type AwaitedSchema,
  type ModuleStatus,
} from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { titleOf } from '../module-facts';
import { useAdminApproveSchemaMutation } from '../modules-api';
import { collectionsOf, nameFields, quote } from '../stores/collection';
import { nameWho } from '../stores/name-who';
import styles from './module-page.module.css';

/** The server's own sentence is for the team, and has the declaration's names. */
function describeWidening(module: ModuleStatus, change: AwaitedChange): string {
  const stored = collectionsOf(module).find(({ name }) => name === change.collection);
  const collection = quote(stored?.title ?? change.collection);
  const fields = nameFields(stored, change.fields);
  const who = nameWho(change.who);
  switch (change.code) {
    case 'wider_read':
      return t('{collection} could also be read by {who}.', { collection, who });
    case 'wider_field_read':
      return t('In {collection}, {fields} could also be read by {who}.', {
        collection,
        fields,
        who,
      });
    case 'wider_owner_read':
      return t('In {collection}, people’s names could also be seen by {who}.', { collection, who });
    case 'wider_counts':
      return t('The totals of {collection} by {fields} could also be seen by {who}.', {
        collection,
        fields,
        who,
      });
    case 'wider_read_when':
      return t('In {collection}, records that are now hidden by {fields} would show.', {
        collection,
        fields,
      });
    case 'wider_moderation':
      return t('In {collection}, hidden records could also be seen or made visible by {who}.', {
        collection,
        who,
      });
    case 'wider_probe':
      return t('In {collection}, what is stored in {fields} could be found out by {who}.', {
        collection,
        fields,
        who,
      });
    case 'wider_events':
      return t('{collection} would also show for events that have this module off.', {
        collection,
      });
  }
}

interface AwaitedNoticeProps {
  module: ModuleStatus;
  awaited: AwaitedSchema;
}

/** Who would newly see what, if an admin approved the rules that a team has released. */
export function AwaitedNotice({ module, awaited }: AwaitedNoticeProps): ReactNode {
  const [approve] = useAdminApproveSchemaMutation();
  // What the admin read when they pressed, whatever the team releases meanwhile.
  const [asked, setAsked] = useState<AwaitedSchema>();
  const list = ({ changes }: AwaitedSchema): ReactNode => (
    <ul className={styles.changes}>
      {changes.map((change, index) => (
        <li key={index}>{describeWidening(module, change)}</li>
      ))}
    </ul>
  );
  return (
    <>
      <Notice tone="warning" className={styles.awaited}>
        <p>
          <strong>{t('A new version asks to show more of what is already stored.')}</strong>
        </p>
        {list(awaited)}
        <p>{t('Until you approve, the rules below stay as they are.')}</p>
        <Button size="sm" onClick={() => setAsked(awaited)}>
          {t('Approve', { context: 'rules' })}
        </Button>
      </Notice>
      {asked && (
        <ConfirmAction
          question={t('Approve the new rules?')}
          subject={<bdi>{titleOf(module)}</bdi>}
          details={list(asked)}
          confirmLabel={t('Yes, Approve', { context: 'rules' })}
          action={() => approve({ name: module.name, seen: asked.id }).unwrap()}
          onClose={() => setAsked(undefined)}
        >
          {t('They apply at once, also to what people added under the old rules.')}
        </ConfirmAction>
      )}
    </>
  );
}
