import { isEmail, normaliseEmail } from './email';
import { LIMITS } from './limits';
import { t } from './translate';

/** What the Club page and the server say about a bad setting. */
export const CLUB_MESSAGES = {
  nameRequired: (): string => t('Club name is required'),
  textRequired: (): string => t('This text is required'),
  tooLong: (most: number): string => t('Must be {most} characters or less', { most }),
  accentInvalid: (): string => t('Accent colour must be # and six hex digits, like #ff6229'),
  collegeRequired: (): string => t('College name is required'),
  collegeRepeated: (): string => t('Another college has this name'),
  majorsRequired: (): string => t('List at least one major'),
  collegeCount: (): string => t('List from 1 to {most} colleges', { most: LIMITS.clubListLength }),
} as const;

/** A colour as `#rrggbb`. */
export const HEX_COLOUR = /^#[\da-f]{6}$/i;

/** Whether an earlier entry of `names` is the one at `index`, in any letter case. */
export function repeatsEarlier(names: readonly string[], index: number): boolean {
  const folded = names.map((name) => name.trim().toLowerCase());
  return folded.slice(0, index).includes(folded[index] ?? '');
}

/** What is wrong with a college's majors, if anything. */
export function findMajorsProblem(majors: readonly string[]): string | undefined {
  if (majors.length === 0) return CLUB_MESSAGES.majorsRequired();
  if (majors.includes('')) return t('A major cannot be empty');
  if (majors.length > LIMITS.clubListLength)
    return t('List at most {most} majors', { most: LIMITS.clubListLength });
  if (majors.some(({ length }) => length > LIMITS.studyLength)) {
    return t('A major must be {most} characters or less', { most: LIMITS.studyLength });
  }
  const repeated = majors.find((_, index) => repeatsEarlier(majors, index));
  return repeated && t('"{major}" is listed twice', { major: repeated });
}

/** The form in which a domain is stored and compared. People often type its `@` too. */
export function normaliseDomain(typed: string): string {
  return normaliseEmail(typed).replace(/^@/, '');
}

/** What is wrong with the domains that may sign up, if anything. */
export function findDomainsProblem(domains: readonly string[]): string | undefined {
  if (domains.length > LIMITS.clubListLength)
    return t('List at most {most} domains', { most: LIMITS.clubListLength });
  const bad = domains.find((domain) => !isEmail(`a@${normaliseDomain(domain)}`));
  return bad === undefined
    ? undefined
    : t('"{domain}" is not a domain like example.edu', { domain: bad });
}
