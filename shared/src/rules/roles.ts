import type { RuleName } from './rule-names';

/** Every role an account can have. */
export const ROLES = ['user', 'admin', 'scanner', 'member'] as const;
export type Role = (typeof ROLES)[number];

/** The roles that may register for events and hold tickets. */
export const TICKET_HOLDER_ROLES = ['user', 'member', 'admin'] as const satisfies Role[];

/** The roles that may scan tickets at the door. */
export const DOOR_ROLES = ['scanner', 'member', 'admin'] as const satisfies Role[];

/** The roles that may write posts. */
export const BLOG_ROLES = ['member', 'admin'] as const satisfies Role[];

/** Who may use a route, menu entry or slot: everybody, the listed roles, or the holders of a rule. */
export type Access = 'anyone' | readonly Role[] | RuleName;

/** Whether somebody with `role` and `rules` has `access`. A signed-out visitor has neither. */
export function isAllowed(
  access: Access,
  role: Role | undefined,
  rules: readonly RuleName[] = [],
): boolean {
  if (access === 'anyone') return true;
  if (typeof access === 'string') return rules.includes(access);
  return role !== undefined && access.includes(role);
}
