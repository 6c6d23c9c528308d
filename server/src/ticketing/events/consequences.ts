import { formatList, formatNumber, plural, t } from '@foyer-club/shared/rules';
import { DAY, HOUR, MINUTE } from '../../core/durations';
import { defineRefusals } from '../../core/refusals/define-refusals';

import type { Announced } from '../announcements/announce-change';
import type { Replaced } from './replace-questions';

type FromTo<Value> = { from: Value; to: Value };
type Part = string | false;

const sentences = (...parts: Part[]): string => parts.filter(Boolean).join(' ');
const allOf = (...parts: Part[]): string => formatList(parts.filter((part) => part !== false));

function lengthOf(length: number): string {
  const days = Math.floor(length / DAY);
  const hours = Math.floor((length % DAY) / HOUR);
  const minutes = Math.ceil((length % HOUR) / MINUTE);
  return allOf(
    days > 0 && plural(days, '{count} day', '{count} days', { context: 'after a preposition' }),
    hours > 0 && plural(hours, '{count} hour', '{count} hours', { context: 'after a preposition' }),
    minutes > 0 &&
      plural(minutes, '{count} minute', '{count} minutes', { context: 'after a preposition' }),
  );
}

function wordMailing(
  people: string,
  { newTime, newPlace }: Pick<Announced, 'newTime' | 'newPlace'>,
): string {
  if (!newPlace) return t('{people} will be mailed the new time.', { people });
  if (!newTime) return t('{people} will be mailed the new place.', { people });
  return t('{people} will be mailed the new time and place.', { people });
}

/** What saving an event will do, for its editor to agree to. */
export const { reason: consequence } = defineRefusals({
  will_start_in_past: [
    409,
    ({ start }: { start: string }) =>
      t('The new start, {start}, has already passed. Check the year.', { start }),
  ],
  will_change_length: [
    409,
    ({ end, from, to }: FromTo<number> & { end: string }) =>
      t('The end stays at {end}, so the event will last {to} instead of {from}.', {
        end,
        to: lengthOf(to),
        from: lengthOf(from),
      }),
  ],
  will_close_early: [
    409,
    ({ time, isPast, seats }: { time: string; isPast: boolean; seats: number }) =>
      isPast
        ? plural(
            seats,
            'Registration closed on {time} and will stay closed, with {count} seat free. Move Registration Closes to open it again.',
            'Registration closed on {time} and will stay closed, with {count} seats free. Move Registration Closes to open it again.',
            { time },
          )
        : plural(
            seats,
            'Registration will still close on {time}, though the event is later and has {count} seat free. Move Registration Closes to keep it open.',
            'Registration will still close on {time}, though the event is later and has {count} seats free. Move Registration Closes to keep it open.',
            { time },
          ),
  ],
  will_close_now: [
    409,
    ({ seats, waiting }: { seats: number; waiting: number }) =>
      sentences(
        plural(
          seats,
          'Registration will close at once, with {count} seat free.',
          'Registration will close at once, with {count} seats free.',
        ),
        waiting > 0 &&
          plural(
            waiting,
            'The {count} person on the waitlist will get no seat.',
            'The {count} people on the waitlist will get no seat.',
            { count: formatNumber(waiting) },
          ),
      ),
  ],
  will_open_later: [
    409,
    ({ time }: { time: string }) => t('Nobody will be able to register until {time}.', { time }),
  ],
  will_mail: [
    409,
    ({
      holders,
      waiting,
      applicants,
      newTime,
      newPlace,
      from = '',
      to = '',
    }: Announced & Partial<FromTo<string>>) =>
      sentences(
        from !== to && t('The event moves from {from} to {to}.', { from, to }),
        wordMailing(
          allOf(
            holders > 0 && plural(holders, '{count} ticket holder', '{count} ticket holders'),
            waiting > 0 &&
              plural(waiting, '{count} person on the waitlist', '{count} people on the waitlist', {
                count: formatNumber(waiting),
              }),
            applicants > 0 && plural(applicants, '{count} applicant', '{count} applicants'),
          ),
          { newTime, newPlace },
        ),
      ),
  ],
  will_leave_seats: [
    409,
    ({ capacity, issued, heldBack }: Record<'capacity' | 'issued' | 'heldBack', number>) =>
      sentences(
        capacity > issued + heldBack
          ? plural(
              capacity,
              'Of {count} seat, {issued} will be taken and {heldBack} held back, which leaves {left} available.',
              'Of {count} seats, {issued} will be taken and {heldBack} held back, which leaves {left} available.',
              { issued, heldBack, left: capacity - issued - heldBack },
            )
          : plural(
              capacity,
              'Of {count} seat, {issued} will be taken and {heldBack} held back, so the event will show as Full.',
              'Of {count} seats, {issued} will be taken and {heldBack} held back, so the event will show as Full.',
              { issued, heldBack },
            ),
        heldBack > 0 && t('Raise Available Tickets to offer the held seats.'),
      ),
  ],
  will_hold_fewer: [
    409,
    ({ wanted, heldBack }: { wanted: number; heldBack: number }) =>
      t(
        'Seats were taken while you were editing, so {heldBack} can be held back instead of {wanted}.',
        { heldBack, wanted },
      ),
  ],
  will_remove_guests: [
    409,
    ({ guests }: { guests: number }) =>
      plural(
        guests,
        '{count} guest will be taken off the waitlist, and told by mail.',
        '{count} guests will be taken off the waitlist, and told by mail.',
      ),
  ],
  will_seat_waiting: [
    409,
    ({ seated }: { seated: number }) =>
      plural(
        seated,
        '{count} person on the waitlist will be mailed a ticket.',
        '{count} people on the waitlist will be mailed a ticket.',
        { count: formatNumber(seated) },
      ),
  ],
  will_admit_applicants: [
    409,
    ({ applicants }: { applicants: number }) =>
      plural(
        applicants,
        '{count} applicant will be mailed a ticket if there is room, or else put on the waitlist while it is open.',
        '{count} applicants will be mailed tickets in the order of applying while there is room, and the rest put on the waitlist while it is open.',
      ),
  ],
  will_change_price: [
    409,
    ({
      name,
      from,
      to,
      holders,
      waiting,
    }: FromTo<string> & { name: string; holders: number; waiting: number }) =>
      sentences(
        name
          ? t('The price of “{name}” changes from {from} to {to}, for new tickets.', {
              name,
              from,
              to,
            })
          : t('The price changes from {from} to {to}, for new tickets.', { from, to }),
        holders > 0 &&
          plural(
            holders,
            'The {count} person with a ticket will keep their old price.',
            'The {count} people with a ticket will keep their old price.',
            { count: formatNumber(holders) },
          ),
        waiting > 0 &&
          plural(
            waiting,
            'The {count} person on the waitlist will pay no more than the price that they saw.',
            'The {count} people on the waitlist will pay no more than the price that they saw.',
            { count: formatNumber(waiting) },
          ),
      ),
  ],
  will_cancel_sessions: [
    409,
    ({ names }: { names: string[] }) =>
      plural(
        names.length,
        '{count} session will be cancelled: {names}.',
        '{count} sessions will be cancelled: {names}.',
        { names: formatList(names) },
      ),
  ],
  will_publish_now: [
    409,
    ({ time }: { time: string }) =>
      t('{time} has already passed, so the event will be public at once.', { time }),
  ],
  will_hide_address: [
    409,
    ({ slug }: { slug: string }) =>
      t(
        'Anybody could guess the short address “{slug}”, so it will get a random ending. Share the new one.',
        { slug },
      ),
  ],
  will_replace_questions: [
    409,
    ({ replaced }: { replaced: Replaced[] }) =>
      sentences(
        ...replaced.map(({ label, answers }) =>
          plural(
            answers,
            '“{label}” keeps its {count} answer.',
            '“{label}” keeps its {count} answers.',
            { label },
          ),
        ),
        t('What you changed it to is a new question, for those who register from now on.'),
      ),
  ],
});
