import type { Named } from '../../core/journal/named';
import type { PersonalData } from '../../core/personal-data';

/** Who changes or deletes an account, and whose records must follow. */
export interface AccountChange {
  by: Named;
  personalData: readonly PersonalData[];
}
