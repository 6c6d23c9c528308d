import type { ApplicationList, ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';

/** The event's free seats, and those of each approved type whose quota leaves fewer. */
export function wordSeatsLeft(
  event: ClubEvent,
  { free, byType }: ApplicationList['seats'],
): string {
  const tighter = event.ticketTypes
    .filter(({ needsApproval }) => needsApproval)
    .map(({ id, name }) => ({ name, seats: byType[id] ?? 0 }))
    .filter(({ seats }) => seats < free)
    .map((type) => t('Seats left for {name}: {seats}', type));
  return [t('Seats left: {seats}', { seats: free }), ...tighter].join(' · ');
}
