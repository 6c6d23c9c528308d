import type { Reader } from '../../core/database/open-database';
import { refuse } from '../refusals';
import type { EventRow } from './tables';
import { issuedOf, ticketTypesOf } from './ticket-types';
import { isDraft } from './visibility';

type Offered = Pick<EventRow, 'ticketTypes' | 'priceMinor' | 'audience' | 'endsAt'>;

/** Refuses a type that promises what its event does not allow. */
export function checkTypesFit(event: Offered): void {
  for (const [index, type] of ticketTypesOf(event).entries()) {
    if (type.audience === 'anyone' && event.audience !== 'anyone') {
      throw refuse('type_audience_too_wide', { name: type.name }).at(
        `ticketTypes.${index}.audience`,
      );
    }
    if (type.opensAt !== undefined && type.opensAt >= event.endsAt) {
      throw refuse('sale_after_event', { name: type.name }).at(`ticketTypes.${index}.opensAt`);
    }
  }
}

/** The ids of the types that somebody waits for, in the line or for an answer. */
async function findAwaited(
  db: Reader,
  eventId: string,
): Promise<Record<'inLine' | 'applied', string[]>> {
  const inLine = await db
    .selectFrom('waitlist')
    .select('ticketTypeId')
    .distinct()
    .where('eventId', '=', eventId)
    .execute();
  const applied = await db
    .selectFrom('applications')
    .select('ticketTypeId')
    .distinct()
    .where('eventId', '=', eventId)
    .where('status', '=', 'pending')
    .execute();
  const idsOf = (rows: { ticketTypeId: string }[]): string[] => rows.map((row) => row.ticketTypeId);
  return { inLine: idsOf(inLine), applied: idsOf(applied) };
}

/** Refuses an edit of a locked event that would strand somebody who holds, awaits or applied for a ticket. */
export async function checkNobodyIsStranded(
  db: Reader,
  before: EventRow,
  after: EventRow,
  now: number,
): Promise<void> {
  const becomesDraft = isDraft(after, now) && !isDraft(before, now);
  if (!becomesDraft && before.ticketTypes === after.ticketTypes) return;

  const { inLine, applied } = await findAwaited(db, before.id);
  if (becomesDraft && before.issued + inLine.length + applied.length > 0) {
    throw refuse('draft_has_people').at('visibility');
  }

  const types = ticketTypesOf(after);
  for (const { id, name } of ticketTypesOf(before)) {
    const isInUse = issuedOf(before, id) > 0 || inLine.includes(id) || applied.includes(id);
    if (isInUse && !types.some((type) => type.id === id)) {
      throw refuse('type_in_use', { name }).at('ticketTypes');
    }
  }
  for (const [index, { id, quota = Infinity, needsApproval }] of types.entries()) {
    const issued = issuedOf(before, id);
    if (quota < issued) {
      throw refuse('quota_below_issued', { quota, issued }).at(`ticketTypes.${index}.quota`);
    }
    if (needsApproval && inLine.includes(id)) {
      throw refuse('type_has_line').at(`ticketTypes.${index}.needsApproval`);
    }
  }
}
