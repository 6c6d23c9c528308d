import { EVENT_MESSAGES, QUESTION_MESSAGES, toMajorUnits } from '@foyer-club/shared/internal/rules';
import { formatPrice, LIMITS, plural, t } from '@foyer-club/shared/rules';
import { defineRefusals } from '../core/refusals/define-refusals';
import { tooMany } from '../core/refusals/too-many';
import type { Reason } from '../core/refusals/wording';

type Called = { name: string };
type Shortage = { wanted: number; free: number };
type Seats = { issued: number; capacity: number };

export const { reason, refuse } = defineRefusals({
  // Events
  event_not_found: [404, () => t('Event not found.')],
  cover_gone: [400, () => t('The cover to copy no longer exists: choose another')],
  slug_taken: [
    409,
    ({ slug, free }: { slug: string; free: string }) =>
      t('“{slug}” belongs to another event, past or present. “{free}” is free.', { slug, free }),
  ],
  event_session_not_found: [404, () => t('This event has no such session.')],
  event_session_cancelled: [409, () => t('That session was cancelled. Choose another.')],
  date_invalid: [400, EVENT_MESSAGES.dateInvalid],
  time_skipped: [
    400,
    ({ time, timeZone }: { time: string; timeZone: string }) =>
      t('{time} does not exist in {timeZone}: the clocks skip it', { time, timeZone }),
  ],
  ends_before_start: [400, () => t('The event must end after it starts')],
  opens_after_close: [
    400,
    () => t('Registration must open before it closes, and before the event ends'),
  ],
  price_too_precise: [
    400,
    ({ currency, decimals }: { currency: string; decimals: number }) =>
      EVENT_MESSAGES.priceTooPrecise(currency, decimals),
  ],
  price_is_by_type: [400, () => t('This event has several ticket types: change the price of each')],
  date_is_by_session: [400, () => t('This event has several sessions: change the time of each')],
  session_ends_before_start: [400, () => t('A session must end after it starts')],
  sale_ends_before_start: [400, () => t('The sale must end after it starts')],
  sale_after_event: [
    400,
    ({ name }: { name: string }) =>
      t('The sale of “{name}” must start before the event ends', { name }),
  ],
  type_audience_too_wide: [
    400,
    ({ name }: { name: string }) =>
      t('“{name}” can be for anyone only if the event is open to anyone', { name }),
  ],
  type_in_use: [
    400,
    ({ name }: { name: string }) =>
      t(
        '“{name}” cannot be removed: people hold it, wait for it or have applied. End its sale instead.',
        { name },
      ),
  ],
  type_has_line: [
    400,
    () => t('People are on the waitlist for this type, so it cannot need approval'),
  ],
  quota_below_issued: [
    400,
    ({ issued, quota }: { issued: number; quota: number }) =>
      plural(
        issued,
        'The quota cannot be {quota}: {count} ticket is already issued',
        'The quota cannot be {quota}: {count} tickets are already issued',
        { quota },
      ),
  ],
  draft_has_people: [
    400,
    () =>
      t(
        'People hold tickets, wait or have applied, so this event cannot become a draft. Make it unlisted instead.',
      ),
  ],
  publish_needs_draft: [400, () => t('Only a draft can be published at a set time')],
  access_code_wrong: [400, () => t('This access code is not right.')],
  too_many_access_codes: [429, tooMany(() => t('Too many wrong access codes.'))],
  capacity_below_issued: [
    400,
    ({ issued, capacity }: Seats) =>
      plural(
        issued,
        'Capacity cannot be {capacity}: {count} ticket is already issued',
        'Capacity cannot be {capacity}: {count} tickets are already issued',
        { capacity },
      ),
  ],
  available_above_capacity: [
    400,
    ({ issued, capacity, available = 0 }: Seats & { available?: number }) =>
      plural(
        issued,
        'Available tickets cannot be {available}: {count} ticket is issued out of {capacity}, which leaves at most {most}',
        'Available tickets cannot be {available}: {count} tickets are issued out of {capacity}, which leaves at most {most}',
        { available, capacity, most: capacity - issued },
      ),
  ],

  // Staff
  team_full: [
    400,
    ({ most }: { most: number }) => t('An event’s team can have {most} people at most.', { most }),
  ],

  // Registering and waiting
  already_registered: [400, () => t('You are already registered for this event.')],
  registration_not_open: [400, () => t('Registration for this event has not opened yet.')],
  registration_ended: [400, () => t('This event is closed: registration has ended.')],
  event_full: [400, () => t('This event is closed: it is full.')],
  scanner_cannot_register: [403, () => t('Scanners cannot register for events.')],
  students_only: [
    403,
    () =>
      t(
        'This event is for students only. As a guest, you can join events that are open to anyone.',
      ),
  ],
  seat_is_free: [400, () => t('This event has a free seat: register instead.')],
  price_changed: [
    409,
    ({ priceMinor, currency }: { priceMinor: number; currency: string }) =>
      t('The price has changed to {price}. Press again to accept it.', {
        price: formatPrice(toMajorUnits(priceMinor, currency), currency),
      }),
  ],
  waitlist_closed: [400, () => t('This event has started, so its waitlist is closed.')],
  seat_is_held: [
    409,
    () => t('A seat came free, so you hold a ticket. To give it up, cancel it in My Tickets.'),
  ],
  not_waiting: [404, () => t('This person is no longer on the waitlist.')],
  waiter_has_seat: [409, () => t('This person has left the waitlist, because they hold a ticket.')],
  walk_in_may_be_waiting: [
    409,
    ({ name }: { name: string }) =>
      t('{name} is on the waitlist. Say whether this is the same person.', { name }),
  ],
  no_walk_in_seat: [
    400,
    () => t('No seat is free or held back. Raise the capacity to add a walk-in.'),
  ],
  no_walk_in_seat_while_waiting: [
    400,
    () =>
      t(
        'No seat is free or held back. The waitlist gets any added seat first, so close registration and then raise the capacity.',
      ),
  ],

  // Ticket types and guests
  ticket_type_not_found: [
    400,
    () => t('This ticket type is not on offer, or needs an access code.'),
  ],
  ticket_type_required: [
    400,
    () => t('Choose a ticket type: this event needs an application or an access code.'),
  ],
  ticket_type_students_only: [403, () => t('This ticket type is for students only.')],
  ticket_type_full: [400, ({ name }: Called) => t('“{name}” is sold out.', { name })],
  sale_not_begun: [400, ({ name }: Called) => t('“{name}” is not on sale yet.', { name })],
  sale_ended: [400, ({ name }: Called) => t('“{name}” is no longer on sale.', { name })],
  not_enough_seats: [
    400,
    ({ wanted, free }: Shortage) =>
      t('There are too few seats: {wanted} needed, {free} left.', { wanted, free }),
  ],
  not_enough_of_type: [
    400,
    ({ name, wanted, free }: Called & Shortage) =>
      t('“{name}” has too few seats: {wanted} needed, {free} left.', { name, wanted, free }),
  ],
  no_guests: [400, () => t('This event does not take guests.')],
  too_many_guests: [
    400,
    ({ most }: { most: number }) => t('Guests are limited to {most} for each ticket.', { most }),
  ],
  guests_need_account: [400, () => t('Only a ticket that belongs to an account can have guests.')],
  guests_need_approval: [
    400,
    () => t('This ticket type needs approval, so only the organisers can add a guest.'),
  ],
  guest_admitted: [
    400,
    ({ name }: Called) =>
      t('This ticket cannot be cancelled: its guest {name} is checked in.', { name }),
  ],

  // Applications
  application_not_found: [404, () => t('This application was withdrawn, or does not exist.')],
  application_pending: [
    409,
    () => t('You have applied to this event. Withdraw your application first.'),
  ],
  application_declined: [409, () => t('Your application to this event was not approved.')],
  application_approved: [
    409,
    () =>
      t(
        'Your application was approved, so you hold a ticket. To give it up, cancel it in My Tickets.',
      ),
  ],
  application_event_over: [
    400,
    () => t('This event is over, so its applications cannot be decided.'),
  ],
  application_type_removed: [
    400,
    ({ name }: Called) =>
      t('{name} cannot be approved: the ticket type that they applied for was removed.', { name }),
  ],
  applicant_has_ticket: [409, () => t('This person holds a ticket. Cancel it first.')],
  approval_has_no_line: [400, () => t('This ticket type has no waitlist: apply instead.')],
  already_waiting: [
    409,
    () => t('You are on the waitlist for another ticket type. Leave it first.'),
  ],

  // Answers. The first names the earliest bad one, and the others stand beside their fields.
  answers_invalid: [
    400,
    ({ label, problem }: { label: string; problem: Reason }, say) => `${label}: ${say(problem)}`,
  ],
  answer_required: [400, QUESTION_MESSAGES.answerRequired],
  answer_not_text: [400, QUESTION_MESSAGES.answerNotText],
  answer_too_long: [400, QUESTION_MESSAGES.answerTooLong],
  answer_not_a_choice: [400, QUESTION_MESSAGES.answerNotAChoice],
  answer_far_too_long: [400, QUESTION_MESSAGES.answerFarTooLong],
  answer_not_choices: [400, QUESTION_MESSAGES.answerNotChoices],
  answer_not_a_link: [400, QUESTION_MESSAGES.answerNotALink],
  answer_not_a_file: [400, QUESTION_MESSAGES.answerNotAFile],
  answer_file_empty: [400, () => t('This file is empty.')],
  answer_file_not_asked: [400, () => t('This event is not asking for a file.')],
  answer_file_too_large: [413, QUESTION_MESSAGES.fileTooLarge],
  answer_files_too_large: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      t(
        'Your files would pass the {megabytes} MB that an account can keep. Those that are in no registration are removed after two days.',
        { megabytes },
      ),
  ],
  answer_not_a_tick: [400, QUESTION_MESSAGES.answerNotATick],
  tick_required: [400, QUESTION_MESSAGES.tickRequired],

  // Pasted lists
  list_for_draft: [400, () => t('Publish this event before you invite or add people.')],
  list_for_past_event: [400, () => t('This event is over, so nobody can be invited or added.')],
  list_too_many_people: [
    400,
    ({ count }: { count: number }) =>
      t('A list can have at most {most} entries, and this one has {count}. Paste it in parts.', {
        most: LIMITS.pastedPeople,
        count,
      }),
  ],
  list_overtaken: [409, () => t('The event’s people changed meanwhile. Please try again.')],
  too_many_listed: [
    429,
    tooMany(() =>
      t('You can invite or add at most {most} people a day.', { most: LIMITS.pastedPeopleADay }),
    ),
  ],

  // Tickets and their mail
  ticket_not_found: [404, () => t('Ticket not found')],
  ticket_link_broken: [
    400,
    () =>
      t(
        'This link is incomplete or no longer works. Open it from the mail again, or log in to see your tickets.',
      ),
  ],
  ticket_link_cancelled: [404, () => t('This ticket was cancelled.')],
  ticket_link_event_deleted: [404, () => t('The organisers have cancelled or removed this event.')],
  ticket_link_account_deleted: [404, () => t('The account that held this ticket was deleted.')],
  ticket_used: [400, () => t('A used ticket cannot be cancelled.')],
  ticket_event_over: [400, () => t('This event is over, so its tickets cannot be cancelled.')],
});
