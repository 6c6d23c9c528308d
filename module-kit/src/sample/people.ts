import { randomUUID } from 'node:crypto';
import type { Role } from '@foyer-club/shared/rules';
import { callerOf, type Caller, type SignIn } from './caller.js';
import type { SampleServer } from './start-server.js';

/** The last three have the role `user`, and are tied to an event. */
export const KINDS = ['user', 'member', 'scanner', 'admin', 'holder', 'attendee', 'host'] as const;
export type Kind = Role | 'holder' | 'attendee' | 'host';

export interface Person extends SignIn, Caller {
  id: string;
  name: string;
  /** A holder's or an attendee's. */
  ticketId?: string;
}

export interface People {
  /** The site's first admin, who sets every scene. */
  admin: Caller;
  add: (kind: Kind, eventId: string) => Promise<Person>;
  checkIn: (holder: Person, eventId: string) => Promise<void>;
}

type Created = { data: { id: string } };

const isTied = (kind: Kind): boolean => ['holder', 'attendee', 'host'].includes(kind);

/** Makes sample people through the HTTP API, as an admin and they themselves would. */
export function peopleOf({ url, admin: signIn }: SampleServer): People {
  const admin = callerOf(url, signIn);
  const counts = new Map<Kind, number>();

  async function addAccount(kind: Kind): Promise<Person> {
    const number = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, number);
    const account = {
      name: `Sample ${kind.charAt(0).toUpperCase()}${kind.slice(1)}${number > 1 ? ` ${number}` : ''}`,
      email: `sample-${kind}-${number}@example.edu`,
      password: signIn.password,
    };
    const { data } = await admin.call<Created>('POST /user/addUser', {
      ...account,
      confirmPassword: account.password,
      role: isTied(kind) ? 'user' : kind,
      phoneNumber: '+96551234567',
    });
    return { ...account, id: data.id, ...callerOf(url, account) };
  }

  async function checkIn({ name, ticketId }: Person, eventId: string): Promise<void> {
    if (!ticketId) throw new Error(`${name} was not added as a holder, and has no ticket to scan.`);
    const scan = { ticketId, eventId, scanId: randomUUID() };
    const { verdict } = await admin.call<{ verdict: string }>('POST /tickets/scan', scan);
    if (verdict !== 'admitted') throw new Error(`The door answered ${name} with ${verdict}.`);
  }

  async function add(kind: Kind, eventId: string): Promise<Person> {
    if (!KINDS.includes(kind))
      throw new Error(`"${kind}" is no kind of person. The kinds are ${KINDS.join(', ')}.`);
    const person = await addAccount(kind);
    if (!isTied(kind)) return person;
    if (kind === 'host') {
      await admin.call(`PUT /events/${eventId}/staff/${person.id}`, { role: 'host' });
      return person;
    }
    const { data: ticket } = await person.call<Created>('POST /tickets/createTicket', {
      ticketData: { eventData: { eventId } },
    });
    const holder = { ...person, ticketId: ticket.id };
    if (kind === 'attendee') await checkIn(holder, eventId);
    return holder;
  }

  return { admin, add, checkIn };
}
