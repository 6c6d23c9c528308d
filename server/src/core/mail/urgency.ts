/**
 * In the order of sending. `rank` is stored with each mail. One goes only while less than its
 * `share` of MAIL_DAILY_LIMIT is used, which keeps the rest for those above it.
 */
export const URGENCIES = {
  /** Somebody is waiting for it. */
  code: { rank: 1, share: 1 },
  /** A ticket, or a change to one. */
  personal: { rank: 0, share: 0.9 },
  /** To many people, and soon out of date. */
  notice: { rank: -1, share: 0.8 },
  /** To many people. */
  bulk: { rank: -2, share: 0.7 },
} as const;

export type Urgency = keyof typeof URGENCIES;

export const EVERY_URGENCY = Object.keys(URGENCIES) as Urgency[];

export const urgencyOf = (rank: number): Urgency =>
  EVERY_URGENCY.find((urgency) => URGENCIES[urgency].rank === rank) ?? 'bulk';

export const isToMany = (urgency: Urgency): boolean => URGENCIES[urgency].rank < 0;
