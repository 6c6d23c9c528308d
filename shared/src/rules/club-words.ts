import type { Club } from './club';
import { currentLanguage } from './language';

/** The club with its name and About texts in the reader's language, and no other language's words. */
export function translateClub({ translations, ...club }: Club): Club {
  const { code } = currentLanguage();
  const own = translations?.[code];
  if (!own) return club;
  const about = Object.entries(own.about).filter(([, text]) => text);
  return {
    ...club,
    name: own.name || club.name,
    about: { ...club.about, ...Object.fromEntries(about) },
    ...(own.studies.length > 0 && { translations: { [code]: own } }),
  };
}

/** A stored college or major, as the reader's language calls it. */
export function nameStudy<Stored extends string | null | undefined>(
  club: Club,
  stored: Stored,
): Stored | string {
  const studies = club.translations?.[currentLanguage().code]?.studies;
  return studies?.find(({ name }) => name === stored)?.translation ?? stored;
}
