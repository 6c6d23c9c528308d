import type { Who } from '@foyer-club/shared/internal/rules';
import { ROLES } from '@foyer-club/shared/rules';

type List = readonly Who[];

/** Whether `list` admits everybody whom `who` stands for. */
export function covers(list: List, who: Who): boolean {
  if (list.includes(who) || list.includes('anyone')) return true;
  if (who === 'attendee' && list.includes('holder')) return true;
  return who !== 'anyone' && ROLES.every((role) => list.includes(role));
}

/** Those of `after` whom `before` does not admit. */
export const gained = (before: List = [], after: List = []): Who[] =>
  after.filter((who) => !covers(before, who));

/** A list that admits only people whom both admit. */
export const inBoth = (first: List = [], second: List = []): Who[] =>
  [...new Set([...second, ...first])].filter((who) => covers(first, who) && covers(second, who));
