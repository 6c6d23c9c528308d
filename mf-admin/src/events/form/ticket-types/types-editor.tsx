import { Button, type ClubEvent } from '@foyer-club/shared';
import { useFormikContext } from '@foyer-club/shared/forms';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../../draft-list.module.css';
import { useDraftList } from '../../use-draft-list';
import { newType, soleType, type Offer, type TypeDraft } from './type-drafts';
import { TypeFields } from './type-fields';

/** Edits the form's `ticketTypes`. The first that is added joins the one that the price describes. */
export function TypesEditor({ saved }: { saved?: ClubEvent }): ReactNode {
  const { values, setValues } = useFormikContext<Offer>();
  const { rows: types, addedKey, add, rearrange } = useDraftList<TypeDraft>('ticketTypes');
  const isAtLimit = types.length >= LIMITS.ticketTypes;

  function addType(): void {
    if (types.length > 0) add(newType());
    else add({ ...soleType(values), name: t('General') }, newType());
  }

  function remove(type: TypeDraft): void {
    rearrange(types.filter((other) => other !== type));
    if (types.length > 1) return;
    const { id: soleTypeId, price, needsApproval } = type;
    void setValues({ ...values, soleTypeId, price, needsApproval, ticketTypes: [] });
  }

  return (
    <div className={styles.list}>
      {types.map((type, index) => (
        <TypeFields
          key={type.key}
          type={type}
          index={index}
          event={saved}
          isOnly={types.length === 1}
          isJustAdded={type.key === addedKey}
          onRemove={() => remove(type)}
        />
      ))}
      <Button variant="secondary" disabled={isAtLimit} className={styles.add} onClick={addType}>
        <Plus aria-hidden />
        {isAtLimit
          ? plural(
              LIMITS.ticketTypes,
              'At most {count} ticket type',
              'At most {count} ticket types',
            )
          : t('Add Ticket Type')}
      </Button>
    </div>
  );
}
