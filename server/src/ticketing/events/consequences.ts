import { DAY, HOUR, MINUTE } from '../../core/durations';
import { defineRefusals } from '../../core/refusals/define-refusals';
import { counted, people } from '../../core/refusals/english';
import type { Announced } from '../announcements/announce-change';
import type { Replaced } from './replace-questions';

type FromTo<Value> = { from: Value; to: Value };
type Part = string | false;

const sentences = (...parts: Part[]): string => parts.filter(Boolean).join(' ');
const allOf = (...parts: Part[]): string =>
  new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== false));

function lengthOf(length: number): string {
  const days = Math.floor(length / DAY);
  const hours = Math.floor((length % DAY) / HOUR);
  const minutes = Math.ceil((length % HOUR) / MINUTE);
  return allOf(
    days > 0 && counted(days, 'day'),
    hours > 0 && counted(hours, 'hour'),
    minutes > 0 && counted(minutes, 'minute'),
  );
}

/** What saving an event will do, for its editor to agree to. */
export const { reason: consequence } = defineRefusals({
  will_start_in_past: [
    409,
    ({ start }: { start: string }) =>
      `The new start, ${start}, has already passed. Check the year.`,
  ],
  will_change_length: [
    409,
    ({ end, from, to }: FromTo<number> & { end: string }) =>
      `The end stays at ${end}, so the event will last ${lengthOf(to)} instead of ${lengthOf(from)}.`,
  ],
  will_close_early: [
    409,
    ({ time, isPast, seats }: { time: string; isPast: boolean; seats: number }) =>
      isPast
        ? `Registration closed on ${time} and will stay closed, with ${counted(seats, 'seat')} free. Move Registration Closes to open it again.`
        : `Registration will still close on ${time}, though the event is later and has ${counted(seats, 'seat')} free. Move Registration Closes to keep it open.`,
  ],
  will_close_now: [
    409,
    ({ seats, waiting }: { seats: number; waiting: number }) =>
      sentences(
        `Registration will close at once, with ${counted(seats, 'seat')} free.`,
        waiting > 0 && `The ${people(waiting)} on the waitlist will get no seat.`,
      ),
  ],
  will_open_later: [
    409,
    ({ time }: { time: string }) => `Nobody will be able to register until ${time}.`,
  ],
  will_mail: [
    409,
    ({ holders, waiting, newTime, newPlace, from, to }: Announced & Partial<FromTo<string>>) =>
      sentences(
        from !== to && `The event moves from ${from} to ${to}.`,
        allOf(
          holders > 0 && counted(holders, 'ticket holder'),
          waiting > 0 && `${people(waiting)} on the waitlist`,
        ),
        `will be mailed the new ${allOf(newTime && 'time', newPlace && 'place')}.`,
      ),
  ],
  will_leave_seats: [
    409,
    ({ capacity, issued, heldBack }: Record<'capacity' | 'issued' | 'heldBack', number>) =>
      sentences(
        `Of ${counted(capacity, 'seat')}, ${issued} will be taken and ${heldBack} held back,`,
        capacity > issued + heldBack
          ? `which leaves ${capacity - issued - heldBack} available.`
          : 'so the event will show as Full.',
        heldBack > 0 && 'Raise Available Tickets to offer the held seats.',
      ),
  ],
  will_hold_fewer: [
    409,
    ({ wanted, heldBack }: { wanted: number; heldBack: number }) =>
      `Seats were taken while you were editing, so ${heldBack} can be held back instead of ${wanted}.`,
  ],
  will_seat_waiting: [
    409,
    ({ seated }: { seated: number }) =>
      `${people(seated)} on the waitlist will be mailed a ticket.`,
  ],
  will_change_price: [
    409,
    ({ from, to, holders, waiting }: FromTo<string> & { holders: number; waiting: number }) =>
      sentences(
        `The price changes from ${from} to ${to}, for new tickets.`,
        holders > 0 && `The ${people(holders)} with a ticket will keep their old price.`,
        waiting > 0 &&
          `The ${people(waiting)} on the waitlist will pay no more than the price that they saw.`,
      ),
  ],
  will_replace_questions: [
    409,
    ({ replaced }: { replaced: Replaced[] }) =>
      sentences(
        ...replaced.map(
          ({ label, answers }) => `“${label}” keeps its ${counted(answers, 'answer')}.`,
        ),
        'What you changed it to is a new question, for those who register from now on.',
      ),
  ],
});
