import { IconButton, useClub, type ClubEvent } from '@foyer-club/shared';
import { CheckboxField, FormRow, SelectField, TextField } from '@foyer-club/shared/forms';
import { plural, t } from '@foyer-club/shared/rules';
import { SlidersHorizontal, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyField } from '../../../panel/copy-field';
import styles from '../../draft-list.module.css';
import { DateField } from '../date-field';
import form from '../event-fields.module.css';
import { priceHint } from '../event-hints';
import { Fold } from '../fold';
import { hasLimits, type TypeDraft } from './type-drafts';

interface TypeFieldsProps {
  type: TypeDraft;
  index: number;
  /** The event being edited. */
  event?: ClubEvent;
  /** Removing it then only takes away its name and limits. */
  isOnly: boolean;
  /** Puts the cursor in the type as it appears. */
  isJustAdded: boolean;
  onRemove: () => void;
}

export function TypeFields({
  type,
  index,
  event,
  isOnly,
  isJustAdded,
  onRemove,
}: TypeFieldsProps): ReactNode {
  const { currency } = useClub();
  const name = `ticketTypes.${index}`;
  const number = index + 1;
  const title = t('Ticket Type {number}', { number });
  const saved = event?.ticketTypes.find(({ id }) => id === type.id);
  const issued = saved?.issued ?? 0;
  const code = type.code.trim();
  const link =
    event && code === saved?.code
      ? `${location.origin}/events/${event.id}?code=${encodeURIComponent(code)}`
      : undefined;

  return (
    <div role="group" aria-label={type.name || title} className={styles.row}>
      <div className={styles.tools}>
        <FormRow>
          <TextField
            name={`${name}.name`}
            label={title}
            hint={saved && plural(issued, '{count} ticket issued', '{count} tickets issued')}
            autoComplete="off"
            autoFocus={isJustAdded}
          />
          <TextField
            name={`${name}.price`}
            label={t('Price')}
            hint={priceHint(currency, event && { ...event, price: saved?.price ?? 0 })}
            inputMode="decimal"
          />
        </FormRow>
        <IconButton
          label={t('Remove ticket type {number}', { number })}
          size="sm"
          className={styles.remove}
          disabled={issued > 0 && !isOnly}
          onClick={onRemove}
        >
          <Trash2 aria-hidden />
        </IconButton>
      </div>
      <Fold
        icon={SlidersHorizontal}
        title={t('Quota, sale times and access')}
        holdsValue={hasLimits(type) || type.needsApproval}
      >
        <FormRow>
          <TextField
            name={`${name}.quota`}
            label={t('Quota')}
            hint={t('Up to the capacity, if empty.')}
            inputMode="numeric"
          />
          <SelectField name={`${name}.audience`} label={t('Who Can Get It')}>
            <option value="">{t('Whoever can register')}</option>
            <option value="students">{t('Students')}</option>
            {saved?.audience === 'anyone' && (
              <option value="anyone">{t('Anyone, guests too')}</option>
            )}
          </SelectField>
        </FormRow>
        <FormRow>
          <DateField
            name={`${name}.opensAt`}
            label={t('Sale Starts')}
            hint={t('With registration, if empty.')}
          />
          <DateField
            name={`${name}.closesAt`}
            label={t('Sale Ends')}
            hint={t('With registration, if empty.')}
          />
        </FormRow>
        <TextField
          name={`${name}.code`}
          label={t('Access Code')}
          hint={
            code && !link
              ? t('Once it is saved, its link appears here.')
              : t('Hides the type from whoever lacks the code.')
          }
          autoComplete="off"
          spellCheck={false}
        />
        {link && (
          <div className={form.link}>
            <CopyField label={t('Link with the code')} text={link} />
          </div>
        )}
        <CheckboxField name={`${name}.needsApproval`} label={t('Needs Approval')} />
      </Fold>
    </div>
  );
}
