import type { Tables } from '@foyer-club/server/testing';
import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { samplePerson } from './sample-people';
import { idOf } from './sample-shape';

type Entry = Tables['journal'];

/** One of four admins did something to the person of this number. */
export function auditEntry(number: number, at: number): Entry {
  const [actor, person] = [number % 4, number]
    .map(samplePerson)
    .map(({ name, email }) => `${name} (${email})`);
  return {
    ...{ id: idOf(number), at, kind: 'account.changed', audited: 1 },
    ...{ subjectId: null, record: '', changes: '[]', otherSearch: 'change an account' },
    ...{ actorId: idOf(number % 4), actor, actorSearch: foldForSearch(actor) },
    ...{ personId: idOf(number), person, personSearch: foldForSearch(person) },
  };
}

/** Every ticket has one, which the audit log must pass over. */
export const issueEntry = ({ id, createdAt }: Tables['tickets']): Entry => ({
  ...{ id: `${id}-issued`, at: createdAt, kind: 'ticket.issued', audited: 0 },
  ...{ subjectId: id, record: '', changes: '[]', otherSearch: '' },
  ...{ actorId: null, actor: '', actorSearch: '', personId: null, person: '', personSearch: '' },
});
