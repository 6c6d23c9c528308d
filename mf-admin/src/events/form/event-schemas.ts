import { yup, type Form } from '@foyer-club/shared/forms';
import { EVENT_MESSAGES as MESSAGES, EVENT_TYPES, LIMITS } from '@foyer-club/shared/rules';
import {
  findAvailableTicketsProblem,
  findCapacityProblem,
  findDateProblem,
  findPriceProblem,
} from './event-problems';

type Schema = Parameters<typeof Form>[0]['schema'];

const text = yup.string().trim();

function checkedBy(findProblem: (typed: string) => string | undefined): typeof text {
  return text.test('problem', (typed, context) => {
    const message = typed && findProblem(typed);
    return message ? context.createError({ message }) : true;
  });
}

// A file's name and declared type prove nothing, so the server judges its format by content.
const coverImage = yup
  .mixed<File>()
  .test(
    'size',
    `The image is larger than ${LIMITS.imageBytes / 2 ** 20} MB.`,
    (file) => !file || file.size <= LIMITS.imageBytes,
  );
const title = text.max(LIMITS.eventTitleLength, MESSAGES.titleTooLong);
const description = text.max(LIMITS.eventDescriptionLength, MESSAGES.descriptionTooLong);
const capacity = checkedBy(findCapacityProblem);
const priceIn = (currency: string): typeof text =>
  checkedBy((typed) => findPriceProblem(typed, currency));

const whenAndWhere = {
  date: checkedBy(findDateProblem).required(MESSAGES.dateRequired),
  location: text.max(LIMITS.eventLocationLength, MESSAGES.locationTooLong),
  meetingLink: text.matches(/^https?:\/\/\S+$/i, {
    message: MESSAGES.meetingLinkInvalid,
    excludeEmptyString: true,
  }),
};

export function newEventSchema(currency: string): Schema {
  return yup.object({
    ...whenAndWhere,
    coverImage: coverImage.required(MESSAGES.coverRequired),
    eventType: text.required(MESSAGES.typeRequired).oneOf(EVENT_TYPES, MESSAGES.typeInvalid),
    title: title.required(MESSAGES.titleRequired),
    price: priceIn(currency).required(MESSAGES.priceRequired),
    description: description.required(MESSAGES.descriptionRequired),
    capacity: capacity.required(MESSAGES.capacityRequired),
  });
}

/** The same rules, with only the date required. */
export function savedEventSchema(currency: string): Schema {
  return yup.object({
    ...whenAndWhere,
    coverImage: coverImage.nullable(),
    title,
    price: priceIn(currency),
    description,
    capacity,
    availableTickets: checkedBy(findAvailableTicketsProblem),
  });
}
