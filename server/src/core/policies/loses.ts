import type { RuleName } from '@foyer-club/shared/rules';
import { can } from './can';
import type { Person } from './ties';

/** Whether a person holds `rule` now and will not afterwards. No `after` means no account. */
export const loses = (
  { before, after }: { before: Person; after?: Person },
  rule: RuleName,
): boolean => can(before, rule) && !can(after, rule);
