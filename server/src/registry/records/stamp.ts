import { isUndated } from '@foyer-club/shared/internal/rules';
import { newId } from '../../core/database/new-id';
import { DAY } from '../../core/durations';
import { randomHex } from '../../core/random-hex';
import type { Collection } from './collection';
import type { RecordRow } from './tables';

/**
 * A new record's id and time. A host could match either with the door's log, since an ordinary id
 * begins with the time too. Lists follow both, so a day's undated records come shuffled.
 */
export const stampOf = (
  collection: Collection,
  now: number,
): Pick<RecordRow, 'id' | 'createdAt'> =>
  isUndated(collection)
    ? { id: randomHex(12), createdAt: now - (now % DAY) }
    : { id: newId(), createdAt: now };
