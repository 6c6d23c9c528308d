import type { ClubEvent, EventTicketType } from '@foyer-club/shared';
import {
  currencyDecimals,
  parseDecimal,
  parsePrice,
  type Audience,
} from '@foyer-club/shared/internal/rules';
import { newKey, type Draft } from '../../use-draft-list';
import { onClocks } from '../wall-times';

/** A ticket type as typed. */
export interface TypeDraft extends Draft {
  name: string;
  price: string;
  quota: string;
  opensAt: string;
  closesAt: string;
  audience: Audience | '';
  needsApproval: boolean;
  code: string;
}

/** What an event offers: the listed `ticketTypes`, or else one unnamed type. */
export interface Offer {
  price: string;
  needsApproval: boolean;
  /** The unnamed type's, once it is saved. */
  soleTypeId?: string;
  ticketTypes: TypeDraft[];
}

export const NO_OFFER: Offer = { price: '', needsApproval: false, ticketTypes: [] };

export function newType(): TypeDraft {
  return {
    key: newKey(),
    name: '',
    price: '',
    quota: '',
    opensAt: '',
    closesAt: '',
    audience: '',
    needsApproval: false,
    code: '',
  };
}

export const soleType = ({ soleTypeId: id, price, needsApproval }: Offer): TypeDraft => ({
  ...newType(),
  id,
  price,
  needsApproval,
});

/** Whether anything sets it apart but its name, price and approval. */
export const hasLimits = ({ quota, opensAt, closesAt, audience, code }: TypeDraft): boolean =>
  [quota, opensAt, closesAt, audience, code].some(Boolean);

export function offerOf(event: ClubEvent, timeZone: string): Offer {
  const typed = (price: number): string =>
    price === 0 ? '0' : price.toFixed(currencyDecimals(event.currency));
  const draftOf = (type: EventTicketType): TypeDraft => ({
    key: type.id,
    id: type.id,
    name: type.name,
    price: typed(type.price),
    quota: String(type.quota ?? ''),
    opensAt: onClocks(type.opensAt, timeZone),
    closesAt: onClocks(type.closesAt, timeZone),
    audience: type.audience ?? '',
    needsApproval: type.needsApproval ?? false,
    code: type.code ?? '',
  });
  const ticketTypes = event.ticketTypes.map(draftOf);
  if (ticketTypes.some((type, index) => index > 0 || type.name || hasLimits(type))) {
    return { ...NO_OFFER, ticketTypes };
  }
  const { id: soleTypeId, needsApproval = false } = ticketTypes[0] ?? {};
  return { price: typed(event.price), needsApproval, soleTypeId, ticketTypes: [] };
}

/** Whether a price says all that there is to say. */
export const isPlain = ({ ticketTypes, needsApproval }: Offer): boolean =>
  ticketTypes.length === 0 && !needsApproval;

/** The types as one field of a multipart form. */
export function typesUpload(offer: Offer): string {
  const types = offer.ticketTypes.length > 0 ? offer.ticketTypes : [soleType(offer)];
  return JSON.stringify(
    types.map((type) => ({
      id: type.id,
      name: type.name,
      price: parsePrice(type.price.trim()),
      quota: parseDecimal(type.quota.trim()),
      opensAt: type.opensAt || undefined,
      closesAt: type.closesAt || undefined,
      audience: type.audience || undefined,
      needsApproval: type.needsApproval || undefined,
      code: type.code.trim() || undefined,
    })),
  );
}
