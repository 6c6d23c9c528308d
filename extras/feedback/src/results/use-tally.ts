import type { Read } from '@foyer-club/shared/data';
import { useCounts } from '../data';

export interface Tally {
  responses: number;
  /** 0 while there is no response. */
  average: number;
  countOf: (stars: number) => number;
}

function tallyOf(rows: { stars: number; count: number }[]): Tally {
  const responses = rows.reduce((sum, { count }) => sum + count, 0);
  const allStars = rows.reduce((sum, { stars, count }) => sum + stars * count, 0);
  return {
    responses,
    average: responses && allStars / responses,
    countOf: (stars) => rows.find((row) => row.stars === stars)?.count ?? 0,
  };
}

/** An event's ratings, added up. The server counts them, so it is one small read at any size. */
export function useTally(event: string): Read<Tally> {
  const counts = useCounts('ratings', { where: { event }, live: true });
  return { ...counts, data: counts.data && tallyOf(counts.data) };
}
