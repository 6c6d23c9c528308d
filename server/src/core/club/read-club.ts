import { translateClub } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import { getCountryCallingCode, type CountryCode } from 'libphonenumber-js';
import type { Reader } from '../database/open-database';
import { pictureKey } from '../uploads/album';
import type { Site } from '../site';
import { DEFAULT_ABOUT } from './default-about';
import { DEFAULT_COLLEGES } from './default-colleges';
import { LOGOS } from './logos';
import { withBuiltIn } from './translations';

interface StoredClub extends Omit<Club, 'logo' | 'callingCode' | 'universitySignIn'> {
  region: CountryCode;
  logoFile: string | null;
}

const startingValues = ({ settings }: Site): StoredClub => ({
  name: settings.CLUB_NAME,
  logoFile: null,
  accent: '#ff6229',
  timeZone: settings.CLUB_TIMEZONE,
  currency: settings.CLUB_CURRENCY,
  region: settings.CLUB_REGION,
  language: 'en',
  digits: 'latn',
  about: DEFAULT_ABOUT,
  colleges: DEFAULT_COLLEGES,
  allowedEmailDomains: [],
  newcomerFields: [],
});

/**
 * The club's settings. It reads a few rows and caches nothing, so every process sees a change at
 * once. Reads have connections of their own, so it is safe to call inside a transaction.
 */
export async function readClubSettings(site: Site, db: Reader = site.db.read): Promise<Club> {
  const rows = await db.selectFrom('clubSettings').selectAll().execute();
  const saved = Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
  const { logoFile, ...club }: StoredClub = { ...startingValues(site), ...saved };
  return {
    ...club,
    translations: withBuiltIn(club),
    logo: logoFile ? `/${pictureKey(LOGOS, logoFile)}` : undefined,
    callingCode: getCountryCallingCode(club.region),
    ...(site.settings.OIDC_ISSUER && { universitySignIn: {} }),
  };
}

/** The same, with the club's own words in the reader's language. Not for anything that is stored. */
export const readClub = async (site: Site, db?: Reader): Promise<Club> =>
  translateClub(await readClubSettings(site, db));

/** The club's `allowedEmailDomains` alone. */
export async function readDomains(db: Reader): Promise<string[]> {
  const saved = await db
    .selectFrom('clubSettings')
    .select('value')
    .where('name', '=', 'allowedEmailDomains')
    .executeTakeFirst();
  return saved ? (JSON.parse(saved.value) as string[]) : [];
}
