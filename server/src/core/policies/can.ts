import { RULE_NAMES } from '@foyer-club/shared/internal/rules';
import type { RuleName } from '@foyer-club/shared/rules';
import { POLICIES } from './policies';
import type { Person, Subject } from './ties';

/** Whether `person` holds `rule` for `subject`. Without one, whether they hold it for everything. */
export function can(person: Person | undefined, rule: RuleName, subject: Subject = {}): boolean {
  if (!person) return false;
  const { roles, ties = [] } = POLICIES[rule];
  return roles.includes(person.role) || ties.some((tie) => tie.holds(person, subject));
}

/** Whether `person` can hold `rule` for anything at all. */
export function mayHold(person: Person, rule: RuleName): boolean {
  const { roles, ties = [] } = POLICIES[rule];
  return roles.includes(person.role) || ties.some((tie) => tie.mayHold(person));
}

export function rulesOf(person: Person): RuleName[] {
  return RULE_NAMES.filter((rule) => mayHold(person, rule));
}
