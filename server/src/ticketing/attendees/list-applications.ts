import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { LIMITS, PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { readPersonSearch, textMatches } from '../../accounts/users/person-search';
import type { Reader } from '../../core/database/open-database';
import { giveWay } from '../../core/heavy-work/give-way';
import { pageNumber } from '../../core/http/schemas';
import { toIso } from '../../core/to-iso';
import { guestNamesOf } from '../applications/find-applications';
import { APPLICATION_STATUSES } from '../applications/tables';
import { getEvent } from '../events/find-events';
import { availableSeats } from '../events/registration-state';
import { roomIn, ticketTypesOf } from '../events/ticket-types';
import { hasChosen, writtenIn } from './answers';
import { personDetails } from './attendee-replies';
import { getType } from '../tickets/choose-type';
import { givenTypeId } from '../tickets/type-wish';
import {
  countApplications,
  findApplicants,
  findApplicationIds,
  type Applicant,
} from './find-applications';
import { presentPerson } from './present-person';

const status = z.enum(APPLICATION_STATUSES, {
  error: () => t('The status must be pending, approved or declined.'),
});

export const applicationQuery = z.object({
  status: status.default('pending'),
  ticketTypeId: givenTypeId,
  q: z.string().default('').describe('Words from a name, an address, a phone number or an answer.'),
  questionId: z.string().optional(),
  choice: z.string().default('').describe('What was picked for that question: `true` for a tick.'),
  page: pageNumber.default(1),
});
type Query = z.output<typeof applicationQuery>;

const application = z
  .object({
    id: z.string(),
    ...personDetails,
    guests: z.array(z.string()).describe('Their names. Each takes a seat too.'),
    status,
    message: z.string().optional().describe('What they were told with the decision.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'ListedApplication' });

export const applicationList = z
  .object({
    data: z.array(application),
    total: z.int().describe('How many match.'),
    ids: z.array(z.string()).describe('The first of those: as many as one decision takes.'),
    counts: z.record(status, z.int()).describe('Whatever the search and the choice.'),
    seats: z.object({ free: z.int(), byType: z.record(z.string(), z.int()) }),
  })
  .meta({ id: 'ApplicationList' });

const STEP = 250;

/** Neither database can fold an answer, so they are read here, in steps that let others in. */
async function keepMatches(db: Reader, ids: string[], query: Query): Promise<string[]> {
  const { questionId, choice } = query;
  const words = readPersonSearch(query.q);
  if (words.length === 0 && !questionId) return ids;

  function matches({ answers, searched }: Applicant): boolean {
    if (questionId && !hasChosen(answers, questionId, choice)) return false;
    return (
      textMatches(searched, words) ||
      textMatches(`${searched} ${foldForSearch(writtenIn(answers))}`, words)
    );
  }

  const kept: string[] = [];
  for (let start = 0; start < ids.length; start += STEP) {
    if (start > 0) await giveWay();
    const applicants = await findApplicants(db, ids.slice(start, start + STEP));
    kept.push(...applicants.filter(matches).map(({ id }) => id));
  }
  return kept;
}

export async function listApplications(
  db: Reader,
  eventId: string,
  query: Query,
): Promise<z.output<typeof applicationList>> {
  const { ticketTypeId, page } = query;
  const event = await getEvent(db, eventId);
  const scope = { event, ticketTypeId: ticketTypeId && getType(event, ticketTypeId).id };
  const ids = await keepMatches(db, await findApplicationIds(db, scope, [query.status]), query);
  const size = PAGE_SIZES.attendees;
  const applicants = await findApplicants(db, ids.slice((page - 1) * size, page * size));

  return {
    data: applicants.map((applicant) => ({
      ...presentPerson(event, applicant),
      guests: guestNamesOf(applicant),
      status: applicant.status,
      message: applicant.message || undefined,
      createdAt: toIso(applicant.createdAt),
    })),
    total: ids.length,
    ids: ids.slice(0, LIMITS.decisions),
    counts: await countApplications(db, scope),
    seats: {
      free: availableSeats(event),
      byType: Object.fromEntries(
        ticketTypesOf(event).map((type) => [type.id, roomIn(event, type)]),
      ),
    },
  };
}
