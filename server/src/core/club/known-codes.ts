import { getCountries, isSupportedCountry, type CountryCode } from 'libphonenumber-js';
import { languageCodes } from '../languages/catalogs';

/** What the Club page offers. It comes from the server, since a browser's lists may differ. */
export const listChoices = (): Record<
  'timeZones' | 'currencies' | 'regions' | 'languages',
  string[]
> => ({
  timeZones: [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])],
  currencies: Intl.supportedValuesOf('currency'),
  regions: getCountries(),
  languages: languageCodes(),
});

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }));
  } catch {
    return false;
  }
}

export const isCurrency = (code: string): boolean =>
  Intl.supportedValuesOf('currency').includes(code);

export const isRegion = (code: string): code is CountryCode => isSupportedCountry(code);
