import type { Club } from '../rules';
import { usePlatform } from './platform-context';

/** The club's name, time zone, currency and other public settings. */
export function useClub(): Club {
  return usePlatform().club;
}
