// What the exports of ticket holders and of applications share.
import { t } from '@foyer-club/shared/rules';
import type { Column } from '../../core/sheets/sheet';
import type { EventRow } from '../events/tables';
import { ticketTypesOf } from '../events/ticket-types';
import { askedOf, showAnswer } from './answers';
import type { Person } from './find-holders';

/** None for an event that has no named types. */
export function typeColumns(event: EventRow): Column<Person>[] {
  const names = new Map(ticketTypesOf(event).map(({ id, name }) => [id, name]));
  if (![...names.values()].some(Boolean)) return [];
  return [{ heading: t('Ticket Type'), width: 20, read: (row) => names.get(row.ticketTypeId) }];
}

export const answerColumns = (event: EventRow): Column<Person>[] =>
  askedOf(event).map(({ id, label }) => ({
    heading: label,
    width: 24,
    read: ({ answers }) => showAnswer(answers, id),
  }));
