import type { ClubEvent } from '@foyer-club/shared';
import { FormRow, SelectField, TextField, useFormikContext } from '@foyer-club/shared/forms';
import { suggestSlug } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { ticketsIssued } from '../event-state';
import { DateField } from './date-field';
import type { EventValues } from './event-values';
import { Fold } from './fold';

const choices = (): Record<EventValues['visibility'], { name: string; hint: string }> => ({
  public: { name: t('Public'), hint: t('Listed on the site, for everybody to find.') },
  unlisted: { name: t('Unlisted'), hint: t('Only people with the link can find it.') },
  draft: { name: t('Draft'), hint: t('Only its hosts and admins can see it.') },
  scheduled: { name: t('Public at a set time'), hint: t('It is a draft until then.') },
});

function slugHint(isUnlisted: boolean, saved?: ClubEvent): string {
  if (isUnlisted) {
    return saved
      ? t('What follows /e/ on posters and links. While unlisted, earlier addresses do not work.')
      : t('What follows /e/ on posters and links. Leave it empty for one that nobody can guess.');
  }
  return saved
    ? t('What follows /e/ on posters and links. Earlier addresses keep working.')
    : t('What follows /e/ on posters and links. Made from the title, if empty.');
}

/** Who can find the event and from when, who can register, and at what address. */
export function VisibilityFold({ saved }: { saved?: ClubEvent }): ReactNode {
  const { values } = useFormikContext<EventValues>();
  const { visibility, audience, slug } = values;
  const chosen = choices()[visibility];
  const isUnlisted = visibility === 'unlisted';
  const canHide = !saved || ticketsIssued(saved) === 0 || saved.visibility === 'draft';

  return (
    <Fold
      icon={Eye}
      title={t('Visibility, audience and address')}
      status={chosen.name}
      holdsValue={
        visibility !== 'public' || audience !== 'students' || slug !== (saved?.slug ?? '')
      }
    >
      <FormRow>
        <SelectField
          name="visibility"
          label={t('Visibility')}
          hint={
            canHide
              ? chosen.hint
              : `${chosen.hint} ${t('With tickets issued, it cannot be a draft.')}`
          }
          clears={['publishAt']}
        >
          {Object.entries(choices()).map(([value, { name }]) => (
            <option
              key={value}
              value={value}
              disabled={!canHide && (value === 'draft' || value === 'scheduled')}
            >
              {name}
            </option>
          ))}
        </SelectField>
        {visibility === 'scheduled' && <DateField name="publishAt" label={t('Publish At')} />}
      </FormRow>
      <SelectField
        name="audience"
        label={t('Who Can Register')}
        hint={t('A guest is somebody from outside the club’s e-mail domains.')}
      >
        <option value="students">{t('Students')}</option>
        <option value="anyone">{t('Anyone, guests too')}</option>
      </SelectField>
      <TextField
        name="slug"
        label={t('Short Address')}
        hint={slugHint(isUnlisted, saved)}
        placeholder={saved?.slug ?? `${suggestSlug(values.title)}${isUnlisted ? '-…' : ''}`}
        dir="ltr"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
      />
    </Fold>
  );
}
