import type { Club } from '@foyer-club/shared/rules';
import { getCountryCallingCode } from 'libphonenumber-js';
import type { Site } from '../site';
import { DEFAULT_ABOUT } from './default-about';
import { DEFAULT_COLLEGES } from './default-colleges';

export function readClub({ settings }: Site): Promise<Club> {
  return Promise.resolve({
    name: settings.CLUB_NAME,
    timeZone: settings.CLUB_TIMEZONE,
    currency: settings.CLUB_CURRENCY,
    callingCode: getCountryCallingCode(settings.CLUB_REGION),
    region: settings.CLUB_REGION,
    accent: '#ff6229',
    about: DEFAULT_ABOUT,
    allowedEmailDomains: [],
    colleges: DEFAULT_COLLEGES,
  });
}
