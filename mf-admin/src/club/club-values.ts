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

export function toValues(club: ClubSettings): ClubValues {
  const { name, accent, timeZone, currency, region, about } = club;
  return {
    ...{ name, accent, timeZone, currency, region, about },
    colleges: club.colleges.map((college) => ({ ...college, majors: college.majors.join('\n') })),
    allowedEmailDomains: club.allowedEmailDomains.join(', '),
  };
}

export function toSettings(values: ClubValues): ClubSettings {
  return {
    ...values,
    colleges: values.colleges.map(({ name, majors }) => ({ name, majors: readMajors(majors) })),
    allowedEmailDomains: readDomains(values.allowedEmailDomains),
  };
}
