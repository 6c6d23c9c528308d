import { LIMITS } from './limits';

/** Every kind of event. */
export const EVENT_TYPES = ['in-person', 'online'] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** What the event forms and the server say about a bad field. */
export const EVENT_MESSAGES = {
  coverRequired: 'Event cover image is required',
  titleRequired: 'Event title is required',
  titleTooLong: `Title must be ${LIMITS.eventTitleLength} characters or less`,
  priceRequired: 'Price is required',
  priceNotANumber: (typed: unknown): string =>
    typeof typed === 'string' && /\p{Nd}[,،٬]\p{Nd}/u.test(typed)
      ? 'The comma is unclear. Use a point for decimals (1.250), and no mark for thousands (1250)'
      : 'Price must be a number',
  priceNegative: 'Price must be zero or more',
  priceTooHigh: `Price must be ${LIMITS.eventPrice} or less`,
  priceTooPrecise: (currency: string, decimals: number): string =>
    `A price in ${currency} has at most ${decimals} decimal places`,
  dateRequired: 'Date is required',
  dateInvalid: 'Date must be a valid date',
  descriptionRequired: 'Description is required',
  descriptionTooLong: `Description must be ${LIMITS.eventDescriptionLength} characters or less`,
  capacityRequired: 'Capacity is required',
  capacityNotANumber: 'Capacity must be a number',
  capacityOutOfRange: `Capacity must be a whole number from 1 to ${LIMITS.eventCapacity}`,
  availableTicketsInvalid: 'Available tickets must be a whole number, zero or more',
  typeRequired: 'Event type is required',
  typeInvalid: 'Event type must be in-person or online',
  locationTooLong: `Location must be ${LIMITS.eventLocationLength} characters or less`,
  meetingLinkInvalid: 'Meeting link must be a web address that starts with https:// or http://',
} as const;
