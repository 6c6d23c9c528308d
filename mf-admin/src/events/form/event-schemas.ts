import { yup } from '@foyer-club/shared/forms';
import {
  EVENT_MESSAGES as MESSAGES,
  EVENT_TYPES,
  IMAGE_MESSAGES,
  isWebAddress,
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
  checkedBy((typed) => findPriceProblem(typed, currency));

const time = checkedBy(findDateProblem);

const inBothForms = {
  endDate: time,
  registrationOpensAt: time,
  registrationClosesAt: time,
  questions: questionsRule,
  date: time.required(MESSAGES.dateRequired),
  location: text.max(LIMITS.eventLocationLength, MESSAGES.locationTooLong),
  meetingLink: checkedBy((typed) =>
    isWebAddress(typed) ? undefined : MESSAGES.meetingLinkInvalid,
  ),
};

/** A duplicate `hasCover` already. */
export function newEventSchema(currency: string, { hasCover = false } = {}): FormSchema {
  return yup.object({
    ...inBothForms,
    coverImage: hasCover ? coverImage.nullable() : coverImage.required(MESSAGES.coverRequired),
    eventType: text.required(MESSAGES.typeRequired).oneOf(EVENT_TYPES, MESSAGES.typeInvalid),
    title: title.required(MESSAGES.titleRequired),
    price: priceIn(currency).required(MESSAGES.priceRequired),
    description: description.required(MESSAGES.descriptionRequired),
    capacity: capacity.required(MESSAGES.capacityRequired),
  });
}

/** The same rules, with only the date required. */
export function savedEventSchema(currency: string): FormSchema {
  return yup.object({
    ...inBothForms,
    coverImage: coverImage.nullable(),
    title,
    price: priceIn(currency),
    description,
    capacity,
    availableTickets: checkedBy(findAvailableTicketsProblem),
  });
}
