import { ROLES, type Role } from '@foyer-club/shared/rules';

/** What somebody can be at one event, whatever their role. */
export const DUTIES = ['host', 'door'] as const;
export type Duty = (typeof DUTIES)[number];

/** What a rule needs to know of a person. */
export interface Person {
  id: string;
  role: Role;
  /** 1 when an admin has let them create events. */
  mayCreateEvents?: number | null;
  /** An `Actor` has these. Without them, somebody is nobody's staff. */
  duties?: readonly { eventId: string; duty: Duty }[];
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

function onDuty(wanted: Duty, who: string): Tie {
  return {
    who,
    roles: ROLES,
    holds: ({ duties = [] }, subject) =>
      duties.some(({ eventId, duty }) => duty === wanted && eventId === subject.eventId),
    mayHold: ({ duties = [] }) => duties.some(({ duty }) => duty === wanted),
  };
}

export const doorStaff = onDuty('door', 'the event’s door staff');

const mayCreate = ({ mayCreateEvents }: Person): boolean => mayCreateEvents === 1;

export const creator: Tie = {
  who: 'those whom an admin allows',
  roles: ROLES,
  holds: mayCreate,
  mayHold: mayCreate,
};

export const host = onDuty('host', 'the event’s hosts');

/** Somebody who may create events has a list of their own before their first. */
export const hostToBe: Tie = {
  ...host,
  mayHold: (person) => host.mayHold(person) || mayCreate(person),
};
