import type { ClubTranslation } from '@foyer-club/shared/internal/rules';
import type { About, Club } from '@foyer-club/shared/rules';
import { languageCodes } from '../languages/catalogs';
import { DEFAULT_ARABIC } from './default-arabic';

type Translations = Record<string, ClubTranslation>;

const builtIn = (code: string): ReadonlyMap<string, string> =>
  code === 'ar' ? DEFAULT_ARABIC : new Map();

const aboutFrom = (textOf: (field: keyof About) => string): About => ({
  mission: textOf('mission'),
  goal: textOf('goal'),
  vision: textOf('vision'),
  targeting: textOf('targeting'),
});

/** The club's translations into every language, with the built-in ones of texts that it has not changed. */
export function withBuiltIn(club: Pick<Club, 'about' | 'colleges' | 'translations'>): Translations {
  const listed = new Set(club.colleges.flatMap(({ name, majors }) => [name, ...majors]));
  const complete = (code: string): ClubTranslation => {
    const { name = '', about, studies = [] } = club.translations?.[code] ?? {};
    const given = builtIn(code);
    const others = [...given]
      .filter(([name]) => listed.has(name) && !studies.some((study) => study.name === name))
      .map(([name, translation]) => ({ name, translation }));
    return {
      name,
      about: aboutFrom((field) => about?.[field] || (given.get(club.about[field]) ?? '')),
      studies: [...others, ...studies],
    };
  };
  return Object.fromEntries(languageCodes().map((code) => [code, complete(code)]));
}

/** What to store. A built-in translation is left out, so that it goes when its English does. */
export function withoutBuiltIn(translations: Translations): Translations {
  const own = Object.entries(translations).map(([code, { name, about, studies }]) => {
    const given = builtIn(code);
    const texts = new Set(given.values());
    const kept: ClubTranslation = {
      name,
      about: aboutFrom((field) => (texts.has(about[field]) ? '' : about[field])),
      studies: studies.filter(({ name, translation }) => given.get(name) !== translation),
    };
    return [code, kept] as const;
  });
  return Object.fromEntries(own);
}

/** The main name of a college or major that somebody wrote in any of the club's languages. */
export function studyFinder({
  colleges,
  translations = {},
}: Club): (written: string | null) => string | null {
  const listed = new Set(colleges.flatMap(({ name, majors }) => [name, ...majors]));
  const studies = Object.values(translations).flatMap(({ studies }) => studies);
  const names = new Map(studies.map(({ name, translation }) => [translation, name]));
  return (written) => (!written || listed.has(written) ? written : (names.get(written) ?? written));
}
