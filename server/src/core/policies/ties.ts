import type { Role } from '@foyer-club/shared/rules';

/** What a rule needs to know of a person. */
export interface Person {
  id: string;
  role: Role;
}

/** What a rule is asked about. */
export interface Subject {
  /** Whose record it is. */
  ownerId?: string | null;
  eventId?: string;
}

/** A way to hold a rule for some subjects only. */
export interface Tie {
  /** Who they are, for the API's description. */
  who: string;
  /** The roles that they can have. */
  roles: readonly Role[];
  holds(person: Person, subject: Subject): boolean;
  /** Whether there can be any subject for which it holds. */
  mayHold(person: Person): boolean;
}

/** The person whose record it is, while they have one of `roles`. */
export function owner(roles: readonly Role[]): Tie {
  const mayHold = ({ role }: Person): boolean => roles.includes(role);
  return {
    who: 'the record’s owner',
    roles,
    holds: (person, { ownerId }) => mayHold(person) && person.id === ownerId,
    mayHold,
  };
}
