import { Badge, useClub, type ClubEvent, type EventTicketType } from '@foyer-club/shared';
import { useFormikContext } from '@foyer-club/shared/forms';
import { formatDateTime, formatPrice, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { outcomeOf } from '../registration/order';
import styles from './order-form.module.css';

const FEW_SEATS = 10;

interface Person {
  isGuest: boolean;
  wasDeclined: boolean;
}

/** Why a person cannot ask for a type now, if they cannot. */
export function whyNot(
  event: ClubEvent,
  type: EventTicketType,
  person: Person,
): string | undefined {
  if (person.isGuest && type.audience === 'students') return t('For students only');
  if (person.wasDeclined && type.needsApproval) return t('Application declined');
  if (outcomeOf(event, type)) return undefined;
  if (type.state === 'notYet') return t('Not on sale yet');
  return type.state === 'full' ? t('Sold out') : t('Sales have ended');
}

function Terms({ type, reason }: { type: EventTicketType; reason?: string }): ReactNode {
  const { timeZone } = useClub();
  const { state, available, opensAt, closesAt } = type;
  if (state === 'notYet' && opensAt) {
    return t('On sale from {date}', { date: formatDateTime(opensAt, timeZone) });
  }
  if (reason) return reason;
  if (type.needsApproval) return <Badge tone="accent">{t('Needs approval')}</Badge>;
  if (state === 'full') return <Badge tone="danger">{t('Sold out · waitlist open')}</Badge>;
  return (
    <>
      {available <= FEW_SEATS && (
        <Badge tone="warning">{plural(available, '{count} seat left', '{count} seats left')}</Badge>
      )}{' '}
      {closesAt && (
        <span className={styles.until}>
          {t('On sale until {date}', { date: formatDateTime(closesAt, timeZone) })}
        </span>
      )}
    </>
  );
}

interface TypePickerProps {
  event: ClubEvent;
  types: EventTicketType[];
  person: Person;
  chosen: EventTicketType | undefined;
  onChoose: (id: string) => void;
}

export function TypePicker({ event, types, person, chosen, onChoose }: TypePickerProps): ReactNode {
  const { values, submitCount, isSubmitting, resetForm, setValues } = useFormikContext();

  function choose(id: string): void {
    onChoose(id);
    if (submitCount === 0 || isSubmitting) return;
    // The last refusal was about another type. Only a reset takes it away.
    resetForm();
    void setValues(values);
  }

  return (
    <fieldset className={styles.group} data-chooses-type>
      <legend>{types.length > 1 ? t('Choose your ticket') : t('Your ticket')}</legend>
      {types.map((type) => {
        const reason = whyNot(event, type, person);
        return (
          <label key={type.id} className={styles.type}>
            <input
              type="radio"
              name="type"
              checked={type === chosen}
              disabled={Boolean(reason)}
              onChange={() => choose(type.id)}
            />
            <bdi className={styles.name}>{type.name}</bdi>{' '}
            <span>{formatPrice(type.price, event.currency)}</span>{' '}
            <span className={styles.terms}>
              <Terms type={type} reason={reason} />
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
