import { FormRow, SelectField, TextAreaField, TextField } from '@foyer-club/shared/forms';
import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { FormCard } from '../panel/form-card';
import type { ClubValues } from './club-values';
import styles from './folded.module.css';

const nameOf = (code: string): string =>
  new Intl.DisplayNames(currentLanguage().locale, { type: 'language' }).of(code) ?? code;

function TranslationFields({
  code,
  studies,
}: {
  code: string;
  studies: { name: string }[];
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const field = (
    path: string,
    maxLength: number,
  ): { name: string; maxLength: number; dir: string } => ({
    name: `translations.${code}.${path}`,
    maxLength,
    dir: 'auto',
  });
  return (
    <details
      className={styles.folded}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t('Translation: {language}', { language: nameOf(code) })}</summary>
      {isOpen && (
        <div>
          <p>
            {t(
              'An empty field shows the main text. A new college or major appears here once it is saved.',
            )}
          </p>
          <TextField {...field('name', LIMITS.clubNameLength)} label={t('Club Name')} />
          <TextAreaField {...field('about.mission', LIMITS.clubAboutLength)} label={t('Mission')} />
          <TextAreaField {...field('about.goal', LIMITS.clubAboutLength)} label={t('Goal')} />
          <TextAreaField {...field('about.vision', LIMITS.clubAboutLength)} label={t('Vision')} />
          <TextField
            {...field('about.targeting', LIMITS.clubTargetingLength)}
            label={t('Current Targeting')}
          />
          {studies.map(({ name }, at) => (
            <TextField
              key={name}
              {...field(`studies.${at}.translation`, LIMITS.studyLength)}
              label={name}
            />
          ))}
        </div>
      )}
    </details>
  );
}

/** The club's default language and digits, and its own words in each language, folded away. */
export function LanguageCard({
  languages,
  saved,
}: {
  languages: string[];
  saved: ClubValues;
}): ReactNode {
  return (
    <FormCard title={t('Languages')}>
      <FormRow>
        <SelectField
          name="language"
          label={t('Default Language')}
          hint={t('For people whose own language is not known.')}
        >
          {languages.map((code) => (
            <option key={code} value={code}>
              {nameOf(code)}
            </option>
          ))}
        </SelectField>
        <SelectField name="digits" label={t('Digits in Arabic')}>
          <option value="latn">123</option>
          <option value="arab">١٢٣</option>
        </SelectField>
      </FormRow>
      {Object.entries(saved.translations ?? {}).map(([code, { studies }]) => (
        <TranslationFields key={code} code={code} studies={studies} />
      ))}
    </FormCard>
  );
}
