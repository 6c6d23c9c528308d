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
  findPriceProblem,
} from './event-problems';

// A file's name and declared type prove nothing, so the server judges its format by content.
const coverImage = yup
  .mixed<File>()
  .test('size', IMAGE_MESSAGES.tooLarge, (file) => !file || file.size <= LIMITS.imageBytes);
const title = text.max(LIMITS.eventTitleLength, MESSAGES.titleTooLong);
const description = text.max(LIMITS.eventDescriptionLength, MESSAGES.descriptionTooLong);
const capacity = checkedBy(findCapacityProblem);
const priceIn = (currency: string): typeof text =>
  checkedBy((typed) => findPriceProblem(typed, currency)).required(MESSAGES.priceRequired);

const time = checkedBy(findDateProblem);

const inBothForms = {
  title: title.required(MESSAGES.titleRequired),
  description: description.required(MESSAGES.descriptionRequired),
  capacity: capacity.required(MESSAGES.capacityRequired),
  endDate: time,
  registrationOpensAt: time,
  registrationClosesAt: time,
  questions: questionsRule,
  slug: checkedBy((typed) => (isSlug(typed.trim()) ? undefined : slugInvalid())),
  date: time.required(MESSAGES.dateRequired),
  location: text.max(LIMITS.eventLocationLength, MESSAGES.locationTooLong),
  meetingLink: checkedBy((typed) =>
    isWebAddress(typed) ? undefined : MESSAGES.meetingLinkInvalid(),
  ),
};

/** A duplicate `hasCover` already. */
export function newEventSchema(currency: string, { hasCover = false } = {}): FormSchema {
  return yup.object({
    ...inBothForms,
    coverImage: hasCover ? coverImage.nullable() : coverImage.required(MESSAGES.coverRequired),
    eventType: text.required(MESSAGES.typeRequired).oneOf(EVENT_TYPES, MESSAGES.typeInvalid()),
    price: priceIn(currency),
  });
}

/** A price that is left as it was is not judged, since a new one may be in another `currency`. */
export function savedEventSchema(currency: string, savedPrice?: string): FormSchema {
  return yup.object({
    ...inBothForms,
    coverImage: coverImage.nullable(),
    price: checkedBy((typed) =>
      typed === savedPrice ? undefined : findPriceProblem(typed, currency),
    ).required(MESSAGES.priceRequired),
    availableTickets: checkedBy(findAvailableTicketsProblem).required(
      MESSAGES.availableTicketsInvalid(),
    ),
  });
}
