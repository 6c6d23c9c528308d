import type { ClubTranslation } from '@foyer-club/shared/internal/rules';
import type { ClubSettings } from './club-api';

/** The Club form. Its lists are text, as typed. */
export interface ClubValues extends Omit<ClubSettings, 'colleges' | 'allowedEmailDomains'> {
  colleges: { name: string; majors: string }[];
  allowedEmailDomains: string;
}

const split = (typed: string, separator: RegExp): string[] =>
  typed
    .split(separator)
    .map((entry) => entry.trim())
    .filter(Boolean);

export const readMajors = (typed: string): string[] => split(typed, /\n/);
export const readDomains = (typed: string): string[] => split(typed, /[\s,;،]/);

type Studies = ClubTranslation['studies'];

function eachStudies(
  translations: ClubSettings['translations'],
  change: (studies: Studies) => Studies,
): ClubSettings['translations'] {
  const changed = Object.entries(translations ?? {}).map(
    ([code, words]) => [code, { ...words, studies: change(words.studies) }] as const,
  );
  return Object.fromEntries(changed);
}

/** A field for each listed college and major, and for each earlier one that accounts may still hold. */
function withBlanks({ colleges }: ClubSettings, studies: Studies): Studies {
  const known = new Map(studies.map(({ name, translation }) => [name, translation]));
  const listed = colleges.flatMap(({ name, majors }) => [name, ...majors]);
  return [...new Set([...listed, ...known.keys()])].map((name) => ({
    name,
    translation: known.get(name) ?? '',
  }));
}

export function toValues(club: ClubSettings): ClubValues {
  const { name, accent, timeZone, currency, region, language, digits, about } = club;
  return {
    ...{ name, accent, timeZone, currency, region, language, digits, about },
    colleges: club.colleges.map((college) => ({ ...college, majors: college.majors.join('\n') })),
    translations: eachStudies(club.translations, (studies) => withBlanks(club, studies)),
    allowedEmailDomains: club.allowedEmailDomains.join(', '),
    newcomerFields: club.newcomerFields,
  };
}

export function toSettings(values: ClubValues): ClubSettings {
  return {
    ...values,
    colleges: values.colleges.map(({ name, majors }) => ({ name, majors: readMajors(majors) })),
    translations: eachStudies(values.translations, (studies) =>
      studies.filter(({ translation }) => translation),
    ),
    allowedEmailDomains: readDomains(values.allowedEmailDomains),
  };
}
