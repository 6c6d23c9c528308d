/** Every role an account can have. */
export const ROLES = ['user', 'admin', 'scanner', 'member'] as const;
export type Role = (typeof ROLES)[number];

/** The roles that may register for events and hold tickets. */
export const TICKET_HOLDER_ROLES = ['user', 'member', 'admin'] as const satisfies Role[];

/** The roles that may scan tickets at the door. */
export const DOOR_ROLES = ['scanner', 'member', 'admin'] as const satisfies Role[];

/** The roles that may write posts. */
export const BLOG_ROLES = ['member', 'admin'] as const satisfies Role[];

/** Who may use a route, menu entry or API call: everybody, or the listed roles. */
export type Access = 'anyone' | readonly Role[];

/** Whether `role` has `access`. A signed-out visitor has no role. */
export function isAllowed(access: Access, role: Role | undefined): boolean {
  return access === 'anyone' || (role !== undefined && access.includes(role));
}
