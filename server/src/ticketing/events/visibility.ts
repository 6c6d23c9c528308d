// A draft is public from the instant of its `publishAt`, so nothing has to run at that time.
import type { Visibility } from '@foyer-club/shared/internal/rules';
import { can } from '../../core/policies/can';
import type { Person } from '../../core/policies/ties';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { readInstant } from './read-instant';
import type { EventRow } from './tables';

type Publishing = Pick<EventRow, 'visibility' | 'publishAt'>;

export function visibilityOf({ visibility, publishAt }: Publishing, now: number): Visibility {
  return visibility === 'draft' && (publishAt ?? Infinity) <= now ? 'public' : visibility;
}

export const isDraft = (event: Publishing, now: number): boolean =>
  visibilityOf(event, now) === 'draft';

/** A draft exists only for those who manage it. */
export const maySee = (viewer: Person | undefined, event: EventRow, now: number): boolean =>
  !isDraft(event, now) || can(viewer, 'event:manage', { eventId: event.id });

/** Who can find an event once a form has been applied. A new one with a `publishAt` is a draft. */
export function readPublishing(
  form: Pick<EventChanges, 'visibility' | 'publishAt'>,
  { timeZone, now }: { timeZone: string; now: number },
  before?: Publishing,
): Publishing {
  const sent = form.publishAt ? readInstant('publishAt', form.publishAt, timeZone) : null;
  const unsaid = sent === null ? 'public' : 'draft';
  const visibility = form.visibility ?? (before ? visibilityOf(before, now) : unsaid);
  if (visibility !== 'draft') {
    const isNew = sent !== null && sent !== before?.publishAt;
    if (isNew) throw refuse('publish_needs_draft').at('publishAt');
    return { visibility, publishAt: null };
  }
  const kept = before && isDraft(before, now) ? before.publishAt : null;
  return { visibility, publishAt: form.publishAt === undefined ? kept : sent };
}
