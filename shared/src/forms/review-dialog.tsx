import { useState, type ReactNode } from 'react';
import { useWords } from '../platform/words';
import type { Clash, Review } from '../rules/edits';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import dialogStyles from '../ui/dialog.module.css';
import styles from './review-dialog.module.css';

type Side = 'mine' | 'theirs';

interface ReviewDialogProps {
  review: Review;
  onAgree: (answers: string[]) => void;
  onClose: () => void;
}

/** Asks what the server wants settled before it saves. The form behind it keeps what was typed. */
export function ReviewDialog({ review, onAgree, onClose }: ReviewDialogProps): ReactNode {
  const { t } = useWords();
  const { clashes, consequences } = review;
  const [chosen, setChosen] = useState<Record<string, Side>>({});
  const answers = [
    ...Object.entries(chosen).map(([key, side]) => `${side}:${key}`),
    ...consequences.map(({ code }) => code),
  ];
  const hasClash = clashes.length > 0;

  return (
    <Dialog
      title={hasClash ? t('Somebody else changed this too') : t('Save this?')}
      onClose={onClose}
    >
      {hasClash && (
        <p>{t('Nothing is saved yet. Choose what to keep. All other changes will stand.')}</p>
      )}
      {clashes.map((clash) => (
        <ClashChoice
          key={clash.key}
          clash={clash}
          chosen={chosen[clash.key]}
          onChoose={(side) => setChosen({ ...chosen, [clash.key]: side })}
        />
      ))}
      {consequences.length > 0 && (
        <ul className={styles.consequences}>
          {consequences.map(({ code, message }) => (
            <li key={code}>{message}</li>
          ))}
        </ul>
      )}
      <div className={dialogStyles.actions}>
        <Button variant="secondary" onClick={onClose}>
          {t('Keep Editing')}
        </Button>
        <Button disabled={clashes.some(({ key }) => !chosen[key])} onClick={() => onAgree(answers)}>
          {hasClash ? t('Save') : t('Yes, Save')}
        </Button>
      </div>
    </Dialog>
  );
}

interface ClashChoiceProps {
  clash: Clash;
  chosen?: Side;
  onChoose: (side: Side) => void;
}

function ClashChoice({ clash, chosen, onChoose }: ClashChoiceProps): ReactNode {
  const { t } = useWords();
  return (
    <fieldset className={styles.clash}>
      <legend>{clash.label}</legend>
      {(['mine', 'theirs'] as const).map((side) => (
        <label key={side}>
          <input
            type="radio"
            name={clash.key}
            checked={chosen === side}
            onChange={() => onChoose(side)}
          />
          <strong>{side === 'mine' ? t('Yours') : t('Theirs')}</strong>
          <span dir="auto">{clash[side] || <em>{t('Nothing')}</em>}</span>
        </label>
      ))}
    </fieldset>
  );
}
