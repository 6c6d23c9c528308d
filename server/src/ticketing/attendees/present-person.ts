import type { z } from 'zod';
import { wordName } from '../../core/languages/stand-ins';
import type { EventRow } from '../events/tables';
import { showAnswers } from './answers';
import type { personDetails } from './attendee-replies';
import { typeNameOf } from '../tickets/choose-type';
import type { Person } from './find-holders';

type Shown = z.output<z.ZodObject<typeof personDetails>> & { id: string };

/** What hosts see alike of a holder, somebody waiting and an applicant. */
export function presentPerson(event: EventRow, person: Person): Shown {
  return {
    id: person.id,
    name: wordName(person.name),
    email: person.email ?? undefined,
    phoneNumber: person.phoneNumber ?? undefined,
    college: person.college ?? undefined,
    major: person.major ?? undefined,
    ticketType: typeNameOf({ ...event, ticketTypeId: person.ticketTypeId }),
    answers: showAnswers(event, person.answers),
  };
}
