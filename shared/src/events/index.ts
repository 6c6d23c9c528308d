export { ClosedNotice } from './closed-notice';
export { EventCard, EventCardSkeleton } from './event-card';
export { EventCover } from './event-cover';
export { EventOverview } from './event-overview';
export { eventPlace } from './event-place';
export {
  useCheckTicketStatusQuery,
  useGetEventQuery,
  useListEventsQuery,
  type EventStatus,
} from './events-api';
