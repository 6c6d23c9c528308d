import { DRAWN_COVER, isDrawnCover } from '@foyer-club/shared/internal/rules';
import { formatDateTime, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { newId } from '../../core/database/new-id';
import { checkMerged, mergeEdit } from '../../core/edits/merge-edit';
import { toIso } from '../../core/to-iso';
import type { EventChanges } from './event-form';
import { presentEventInFull } from './event-replies';
import { alignShapes } from './merge-shapes';
import { questionList, type QuestionForm } from './question-form';
import { questionsOf } from './questions';
import { readInstant } from './read-instant';
import { sessionList, ticketTypeList } from './shape-forms';
import type { EventRow } from './tables';

const TIMES = [
  'date',
  'endDate',
  'publishAt',
  'registrationOpensAt',
  'registrationClosesAt',
] as const;

const labels = (): Map<string, string> =>
  new Map([
    ['date', t('Date and Time')],
    ['endDate', t('End Time')],
    ['registrationOpensAt', t('Registration Opens')],
    ['registrationClosesAt', t('Registration Closes')],
    ['heldBack', t('Seats held back')],
    ['slug', t('Short Address')],
    ['audience', t('Who Can Register')],
    ['publishAt', t('Publish At')],
    ['guestsPerHolder', t('Guests for Each Holder')],
    ['quota', t('Quota')],
    ['opensAt', t('Sale Starts')],
    ['closesAt', t('Sale Ends')],
    ['needsApproval', t('Needs Approval')],
    ['code', t('Access Code')],
    ['label', t('Wording')],
    ['kind', t('Answer Type')],
  ]);

/** What a reply leaves out when the event has none. */
const UNSET = {
  publishAt: '',
  registrationOpensAt: '',
  registrationClosesAt: '',
  meetingLink: '',
  heldBack: 0,
};

const visibilityNames = (): Record<string, string> => ({
  public: t('Public'),
  unlisted: t('Unlisted'),
  draft: t('Draft'),
});

const instant = z.iso.datetime();
const seatsRead = z.object({ capacity: z.int(), availableTickets: z.int(), heldBack: z.int() });
const questionsRead = z.array(z.object({ id: z.string() })).catch([]);

/** How many seats the editor meant to hold back, going by the numbers that they saw. */
function seatsToHold(form: EventChanges, base: object): number | undefined {
  const read = seatsRead.safeParse(base).data;
  if (!read || form.availableTickets === undefined) return undefined;
  const added = (form.capacity ?? read.capacity) - read.capacity;
  const seats = read.heldBack + read.availableTickets + added - form.availableTickets;
  // More on offer than there were is left to be refused with the numbers.
  return seats < 0 ? undefined : seats;
}

/** Gives each question an id. If an unanswered try already saved it, that is the one it has there. */
function identify(sent: QuestionForm[], event: EventRow, read: unknown): QuestionForm[] {
  const asked = questionsOf(event);
  const known = new Set([...questionsRead.parse(read), ...sent].map(({ id }) => id));
  return sent.map((question) => {
    if (asked.some(({ id }) => id === question.id)) return question;
    const twin = asked.find(
      ({ id, label, kind }) => !known.has(id) && label === question.label && kind === question.kind,
    );
    if (twin) known.add(twin.id);
    return { ...question, id: twin?.id ?? (question.id || newId()) };
  });
}

export interface MergedChanges extends Omit<EventChanges, 'coverImage' | 'removeCover'> {
  /** The stored picture that the event is to have, or `DRAWN_COVER` for none. */
  cover?: string;
  /** The seats that were to be held back, of which some may have sold since. */
  heldBack?: number;
}

/** What a form changes in a locked event, given what others have saved since it was opened. */
export function mergeEvent(
  { base: read, agreed, coverImage: upload, removeCover, ...form }: EventChanges,
  event: EventRow,
  { stored, timeZone, now }: { stored?: string; timeZone: string; now: number },
): MergedChanges {
  const cover = stored ?? (removeCover ? DRAWN_COVER : undefined);
  if (!read) return { ...form, cover };

  const shapes = alignShapes(form, read, event, timeZone);
  const base: Record<string, unknown> = { ...UNSET, ...read, ...shapes.base };
  // A drawn cover's name follows the title, which is nobody's choice of cover.
  if (isDrawnCover(base.coverImage)) base.coverImage = DRAWN_COVER;
  const sent = {
    ...form,
    ...shapes.sent,
    coverImage: cover,
    questions: form.questions && identify(form.questions, event, base.questions),
    heldBack: seatsToHold(form, base),
    // It moves with every sale, so the seats held back are compared in its place.
    availableTickets: undefined,
  };
  for (const field of TIMES) {
    const typed = form[field];
    if (typed) sent[field] = toIso(readInstant(field, typed, timeZone));
  }

  function show(field: string, value: unknown): string | undefined {
    if (field === 'coverImage' && value === DRAWN_COVER) return t('The drawn cover');
    if (field === 'visibility') return visibilityNames()[String(value)];
    if (field === 'coverImage') return value === cover ? upload?.name : t('The picture they chose');
    if (field === 'audience') return value === 'anyone' ? t('Anyone') : t('Students');
    const hasTimes = [...TIMES, 'ticketTypes', 'sessions'].includes(field);
    const time = instant.safeParse(value).data;
    return hasTimes && time ? formatDateTime(time, timeZone) : undefined;
  }

  const shown = presentEventInFull(event, now);
  const saved = {
    ...shown,
    ...shapes.saved,
    coverImage: isDrawnCover(event.coverImage) ? DRAWN_COVER : event.coverImage,
    publishAt: shown.publishAt ?? '',
    registrationOpensAt: shown.registrationOpensAt ?? '',
    registrationClosesAt: shown.registrationClosesAt ?? '',
    meetingLink: event.meetingLink,
    heldBack: event.heldBack,
  };
  const { coverImage, ...merged } = mergeEdit({ base, agreed }, sent, saved, {
    labels: labels(),
    show,
  });

  const unsold = (merged.capacity ?? event.capacity) - event.issued;
  return {
    ...merged,
    cover: coverImage,
    questions: merged.questions && checkMerged(questionList, merged.questions),
    ticketTypes: merged.ticketTypes && checkMerged(ticketTypeList, merged.ticketTypes),
    sessions: merged.sessions && checkMerged(sessionList, merged.sessions),
    availableTickets:
      merged.heldBack === undefined ? form.availableTickets : Math.max(0, unsold - merged.heldBack),
  };
}
