import { ROLES, t, type Role } from '@foyer-club/shared/rules';

/** An export in another language writes a role as `مسؤول (admin)`. */
const asRole = (cell: string): Role | undefined =>
  ROLES.find((role) => role === cell.toLowerCase() || cell.endsWith(` (${role})`));

/** The role that each cell of a "Role" column gives. A club title such as Treasurer gives none. */
export function readRoles(cells: string[]): { roles: Role[]; notes: string[] } {
  const title = cells.find((cell) => cell && !asRole(cell));
  const roles = cells.map((cell) => asRole(cell) ?? 'user');
  if (!title) return { roles, notes: [] };
  return {
    // Among titles, "Member" means anybody in the club, and must not open the member panel.
    roles: roles.map((role) => (role === 'member' ? 'user' : role)),
    notes: [
      t(
        'The Role column holds club titles such as “{title}”. People with a title, “Member” included, become ordinary users.',
        { title: title.slice(0, 60) },
      ),
    ],
  };
}
