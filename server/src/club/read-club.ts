import type { Club } from '@foyer-club/shared/rules';
import { getCountryCallingCode } from 'libphonenumber-js';
import type { Site } from '../site';
import { DEFAULT_COLLEGES } from './default-colleges';

export function readClub({ settings }: Site): Promise<Club> {
  return Promise.resolve({
    name: settings.CLUB_NAME,
    timeZone: settings.CLUB_TIMEZONE,
    currency: settings.CLUB_CURRENCY,
    callingCode: getCountryCallingCode(settings.CLUB_REGION),
    colleges: DEFAULT_COLLEGES,
  });
}
