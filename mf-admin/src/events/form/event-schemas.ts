import { yup } from '@foyer-club/shared/forms';
import {
  EVENT_MESSAGES as MESSAGES,
  EVENT_TYPES,
  IMAGE_MESSAGES,
  isSlug,
  isWebAddress,
  slugInvalid,
} from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { checkedBy, text, type FormSchema } from '../../panel/checked-by';
import { questionsRule } from '../questions/questions-rule';
import {
  findAvailableTicketsProblem,
  findCapacityProblem,
  findDateProblem,
} from './event-problems';
import { scheduleRules } from './sessions/schedule-rules';
import { offerRules } from './ticket-types/offer-rules';
import type { Offer } from './ticket-types/type-drafts';

// A file's name and declared type prove nothing, so the server judges its format by content.
const coverImage = yup
  .mixed<File>()
  .nullable()
  .test('size', IMAGE_MESSAGES.tooLarge, (file) => !file || file.size <= LIMITS.imageBytes);
const title = text.max(LIMITS.eventTitleLength, MESSAGES.titleTooLong);
const description = text.max(LIMITS.eventDescriptionLength, MESSAGES.descriptionTooLong);
const capacity = checkedBy(findCapacityProblem);
const time = checkedBy(findDateProblem);

const inBothForms = {
  coverImage,
  title: title.required(MESSAGES.titleRequired),
  description: description.required(MESSAGES.descriptionRequired),
  capacity: capacity.required(MESSAGES.capacityRequired),
  registrationOpensAt: time,
  registrationClosesAt: time,
  publishAt: text.when('visibility', {
    is: 'scheduled',
    then: () => time.required(MESSAGES.dateRequired),
  }),
  questions: questionsRule,
  slug: checkedBy((typed) => (isSlug(typed.trim()) ? undefined : slugInvalid())),
  location: text.max(LIMITS.eventLocationLength, MESSAGES.locationTooLong),
  meetingLink: checkedBy((typed) =>
    isWebAddress(typed) ? undefined : MESSAGES.meetingLinkInvalid(),
  ),
};

export function newEventSchema(currency: string, timeZone: string): FormSchema {
  return yup.object({
    ...inBothForms,
    ...scheduleRules(timeZone),
    ...offerRules(currency),
    eventType: text.required(MESSAGES.typeRequired).oneOf(EVENT_TYPES, MESSAGES.typeInvalid()),
  });
}

export function savedEventSchema(currency: string, timeZone: string, saved?: Offer): FormSchema {
  return yup.object({
    ...inBothForms,
    ...scheduleRules(timeZone),
    ...offerRules(currency, saved),
    availableTickets: checkedBy(findAvailableTicketsProblem).required(
      MESSAGES.availableTicketsInvalid(),
    ),
  });
}
