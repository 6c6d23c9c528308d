/** The places in Foyer's own pages that other modules can fill. */
export const SLOT_NAMES = [
  'landing-hero',
  'landing-sections',
  'event-page',
  'event-join',
  'event-sections',
  'ticket-card',
  'ticket-admitted',
  'event-hub',
  'door-verdict',
  'account-page',
  'admin-dashboard',
] as const;
/** One of Foyer's own slots, or `MODULE:NAME` for one that a module offers. */
export type SlotName = (typeof SLOT_NAMES)[number] | `${string}:${string}`;
