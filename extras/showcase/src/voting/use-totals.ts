import { useCounts } from '../data';

/** Gives each project's votes, live, or `undefined` until they are known. */
export function useTotals(event: string): (project: string) => number | undefined {
  const { data } = useCounts('votes', { where: { event }, live: true });
  return (id) => data && (data.find(({ project }) => project === id)?.count ?? 0);
}
