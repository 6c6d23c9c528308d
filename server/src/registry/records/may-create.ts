import { WHO } from '@foyer-club/shared/internal/rules';
import type { Person } from '../../core/policies/ties';
import { Refusal } from '../../core/refusal';
import { say } from '../../core/refusals/wording';
import type { Site } from '../../core/site';
import { findCollection, type Collection, type CollectionPath } from './collection';
import { deriveColumns } from './derive-columns';
import { checkNamedEvent } from './record-events';
import type { MayReply } from './record-schemas';
import { admits, checkCouldAdmit } from './rules';
import { findStanding, type Standing } from './standing';
import { checkCreator, checkOpen, findPlaces } from './write-rules';

async function checkMayCreate(
  site: Site,
  collection: Collection,
  standing: Standing,
  eventId: string | null,
): Promise<void> {
  const { person } = standing;
  checkCouldAdmit(collection.create, person);
  checkOpen(collection);
  const ownerId = person?.id ?? null;
  checkCreator(collection, standing, { eventId, ownerId });

  // Only a rule that the owner and the event decide by themselves gets a key from these.
  const { eventField } = collection;
  const values = new Map(eventField && eventId ? [[eventField, eventId]] : []);
  const keys = deriveColumns(collection, ownerId, values);
  (await findPlaces(site.db.read, [keys]))(collection, keys);
}

/** Whether somebody could create a record now, and what they are at the event. */
export async function mayCreate(
  site: Site,
  person: Person | undefined,
  path: CollectionPath,
  { event }: { event?: string },
): Promise<MayReply> {
  const collection = await findCollection(site, path);
  const eventId = event || null;
  const [standing] = await Promise.all([
    findStanding(site, person, eventId),
    eventId && checkNamedEvent(site, collection.module, person, { eventId, evenIfOff: false }),
  ]);
  const is = WHO.filter((who) => admits([who], standing, { eventId, ownerId: null }) === true);
  try {
    await checkMayCreate(site, collection, standing, eventId);
    return { create: true, is };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { create: false, reason: error.reason.code, message: say(error.reason), is };
  }
}
