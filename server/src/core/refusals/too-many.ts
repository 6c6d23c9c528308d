import { plural } from '@foyer-club/shared/rules';
import type { Words } from '../languages/words';

/** The wording of a rate limit. */
export const tooMany =
  (cause: Words) =>
  ({ minutes }: { minutes: number }): string =>
    `${cause()} ${plural(minutes, 'Try again in {count} minute.', 'Try again in {count} minutes.')}`;
