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

/** Only the settings that differ, so that two admins can change different ones at the same time. */
export function toChanges(values: ClubValues, before: ClubValues): Partial<ClubSettings> {
  const settings: ClubSettings = {
    ...values,
    colleges: values.colleges.map(({ name, majors }) => ({ name, majors: readMajors(majors) })),
    allowedEmailDomains: readDomains(values.allowedEmailDomains),
  };
  const changed = (Object.keys(values) as (keyof ClubValues)[]).filter(
    (key) => JSON.stringify(values[key]) !== JSON.stringify(before[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, settings[key]]));
}
