/** How many replies had each status: `{ 200: 1, 400: 19 }`. */
export function countStatuses(replies: { status: number }[]) {
  const counts: Record<number, number> = {};
  for (const { status } of replies) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

/** Starts `count` calls together. */
export const atOnce = <Reply>(count: number, call: (index: number) => Promise<Reply>) =>
  Promise.all(Array.from({ length: count }, (_, index) => call(index)));
