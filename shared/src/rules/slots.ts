/** The places in one module's page that other modules can fill. */
export const SLOT_NAMES = [
  'landing-hero',
  'landing-sections',
  'event-page',
  'event-join',
  'ticket-card',
  'admin-dashboard',
] as const;
export type SlotName = (typeof SLOT_NAMES)[number];
