import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { HubEvent } from '../src/hub/hub-event';

/** Stands in for the hub around one of its tabs. */
export const InHub = ({ event = sampleEvent(), children }) => (
  <HubEvent value={event}>{children}</HubEvent>
);
