import { FIRST_TICKET_TYPE, isSame, toMajorUnits } from '@foyer-club/shared/internal/rules';
import { newId } from '../../core/database/new-id';
import { toIso } from '../../core/to-iso';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { readPrice } from './read-details';
import { readInstant } from './read-instant';
import type { TicketTypeForm } from './shape-forms';
import type { EventRow } from './tables';
import { priceOnShow, ticketTypesOf, type TicketType } from './ticket-types';

type Offer = Pick<EventRow, 'ticketTypes' | 'priceMinor' | 'currency'>;
type Form = Pick<EventChanges, 'ticketTypes' | 'price' | 'base'>;

/** A saved type, as a form would send it. */
export const formOfType = (
  { priceMinor, opensAt, closesAt, ...type }: TicketType,
  currency: string,
): TicketTypeForm & { id: string } => ({
  ...type,
  price: toMajorUnits(priceMinor, currency),
  opensAt: opensAt === undefined ? undefined : toIso(opensAt),
  closesAt: closesAt === undefined ? undefined : toIso(closesAt),
});

/** The first type given to an event that has only its unnamed one is that one, with its people. */
export function takeOverFirst(
  sent: TicketTypeForm[],
  saved: { name: string }[],
  hasPeople: boolean,
): TicketTypeForm[] {
  const [first, ...others] = sent;
  const isTaken = saved.some(({ name }) => name) || sent.some(({ id }) => id === FIRST_TICKET_TYPE);
  if (!first || isTaken || (first.id && !hasPeople)) return sent;
  return [{ ...first, id: FIRST_TICKET_TYPE }, ...others];
}

function readType(
  { id = newId(), price, opensAt, closesAt, ...type }: TicketTypeForm,
  field: (name: string) => string,
  { currency, timeZone }: { currency: string; timeZone: string },
): TicketType {
  const opens = opensAt ? readInstant(field('opensAt'), opensAt, timeZone) : undefined;
  const closes = closesAt ? readInstant(field('closesAt'), closesAt, timeZone) : undefined;
  if ((opens ?? -Infinity) >= (closes ?? Infinity)) {
    throw refuse('sale_ends_before_start').at(field('closesAt'));
  }
  const { name, quota, audience, needsApproval, code } = type;
  const priceMinor = readPrice(price, currency, field('price'));
  return {
    id,
    name,
    priceMinor,
    quota,
    opensAt: opens,
    closesAt: closes,
    audience,
    needsApproval,
    code,
  };
}

function toOffer(
  forms: TicketTypeForm[],
  isListSent: boolean,
  currency: string,
  timeZone: string,
): Offer {
  const types = forms.map((form, index) =>
    readType(form, (name) => (isListSent ? `ticketTypes.${index}.${name}` : name), {
      currency,
      timeZone,
    }),
  );
  const priceMinor = Math.min(...types.map((type) => type.priceMinor));
  const isPlain = isSame(types, ticketTypesOf({ ticketTypes: '[]', priceMinor }));
  return { ticketTypes: JSON.stringify(isPlain ? [] : types), priceMinor, currency };
}

const unnamed = (price: number): TicketTypeForm[] => [{ id: FIRST_TICKET_TYPE, name: '', price }];

/** A new event's types and price. A list of types outranks `price`. */
export function readOffer(
  { ticketTypes = [], price = 0 }: Form,
  currency: string,
  timeZone: string,
): Offer {
  const isListSent = ticketTypes.length > 0;
  const forms = isListSent ? takeOverFirst(ticketTypes, [], false) : unnamed(price);
  return toOffer(forms, isListSent, currency, timeZone);
}

/**
 * An event's types and price once a form has been applied. `price` counts unless the list changes
 * the prices itself. Until the event has tickets, a new price is in the club's currency.
 */
export function changeOffer(
  { ticketTypes, price, base }: Form,
  event: EventRow,
  club: { currency: string; timeZone: string; now: number },
): Offer {
  const saved = ticketTypesOf(event).map((type) => formOfType(type, event.currency));
  const shown = toMajorUnits(priceOnShow(event, club.now), event.currency);
  let forms = takeOverFirst(ticketTypes ?? saved, saved, event.issued + event.waiting > 0);
  if (forms.length === 0) forms = unnamed(price ?? shown);

  const pricesOf = (types: TicketTypeForm[]): number[] => types.map((type) => type.price);
  const hasNewPrices = !isSame(pricesOf(forms).toSorted(), pricesOf(saved).toSorted());
  // Without a base, a program may be sending back every field that it read.
  const isEcho = price === shown && (!base || forms.length > 1);
  const setsPrice = price !== undefined && !isEcho && !hasNewPrices;
  if (setsPrice && forms.length > 1) throw refuse('price_is_by_type').at('price');
  if (setsPrice) forms = forms.map((type) => ({ ...type, price }));

  const currency =
    (setsPrice || hasNewPrices) && event.issued === 0 ? club.currency : event.currency;
  return toOffer(forms, Boolean(ticketTypes?.length) && !setsPrice, currency, club.timeZone);
}
