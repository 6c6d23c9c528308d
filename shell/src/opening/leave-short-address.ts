import { slugIn } from '@foyer-club/shared/internal/rules';

/** The server answers a short address with the event's own page, whose path the router must find. */
export function leaveShortAddress(): void {
  const own = document.querySelector<HTMLLinkElement>('link[rel=canonical]');
  if (!own || !slugIn(location.pathname)) return;
  history.replaceState(null, '', new URL(own.href).pathname + location.search + location.hash);
}
