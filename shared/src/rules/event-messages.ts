import { LIMITS } from './limits';
import { t } from './translate';

/** Every kind of event. */
export const EVENT_TYPES = ['in-person', 'online'] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** Who may register: any account but a guest's, or guests too. */
export const AUDIENCES = ['students', 'anyone'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Who can find an event: everybody, those with its link, or only its hosts. */
export const VISIBILITIES = ['public', 'unlisted', 'draft'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The id of the ticket type that every event begins with. */
export const FIRST_TICKET_TYPE = 'general';

/** Starts the name of a cover that is drawn when it is asked for, and so has no stored file. */
export const DRAWN_COVER = 'drawn_';

export const isDrawnCover = (cover: unknown): boolean => String(cover).startsWith(DRAWN_COVER);

/** What the event forms and the server say about a bad field. */
export const EVENT_MESSAGES = {
  titleRequired: (): string => t('Event title is required'),
  titleTooLong: (): string =>
    t('Title must be {most} characters or less', { most: LIMITS.eventTitleLength }),
  priceRequired: (): string => t('Price is required'),
  priceNotANumber: (typed: unknown): string =>
    typeof typed === 'string' && /\p{Nd}[,،٬]\p{Nd}/u.test(typed)
      ? t(
          'The comma is unclear. Use a point for decimals (1.250), and no mark for thousands (1250)',
        )
      : t('Price must be a number'),
  priceNegative: (): string => t('Price must be zero or more'),
  priceTooHigh: (): string => t('Price must be {most} or less', { most: LIMITS.eventPrice }),
  priceTooPrecise: (currency: string, decimals: number): string =>
    t('A price in {currency} has at most {decimals} decimal places', { currency, decimals }),
  dateRequired: (): string => t('Date is required'),
  dateInvalid: (): string => t('Date must be a valid date'),
  descriptionRequired: (): string => t('Description is required'),
  descriptionTooLong: (): string =>
    t('Description must be {most} characters or less', { most: LIMITS.eventDescriptionLength }),
  capacityRequired: (): string => t('Capacity is required'),
  capacityNotANumber: (): string => t('Capacity must be a number'),
  capacityOutOfRange: (): string =>
    t('Capacity must be a whole number from 1 to {most}', { most: LIMITS.eventCapacity }),
  availableTicketsInvalid: (): string =>
    t('Available tickets must be a whole number, zero or more'),
  typeRequired: (): string => t('Event type is required'),
  typeInvalid: (): string => t('Event type must be in-person or online'),
  locationTooLong: (): string =>
    t('Location must be {most} characters or less', { most: LIMITS.eventLocationLength }),
  meetingLinkInvalid: (): string =>
    t('Meeting link must be a web address that starts with https:// or http://'),
} as const;
