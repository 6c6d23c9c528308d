export { EventCard, EventCardSkeleton } from './event-card';
export { EventCover } from './event-cover';
export { eventPlace } from './event-place';
export * from './events-api';
