import { formatEventTime, t, type Club } from '@foyer-club/shared/rules';
import { COVERS } from '../../ticketing/events/covers';
import type { ClubEvent } from '../../ticketing/events/event-replies';
import { pictureKey } from '../../core/uploads/album';
import { toDescription, type PageSummary } from './page-summary';

const AVAILABILITY = { notYet: 'PreOrder', open: 'InStock', full: 'SoldOut', ended: 'OutOfStock' };

export const eventPath = ({ id }: { id: string }): string => `/events/${id}`;

export function summariseEvent(event: ClubEvent, club: Club, origin: string): PageSummary {
  const path = eventPath(event);
  const image = `/${pictureKey(COVERS, event.coverImage)}`;
  const isOnline = event.eventType === 'online';
  const description = event.descriptionText ?? event.description;
  const facts = [
    formatEventTime(event, club.timeZone),
    isOnline ? t('Online Event') : event.location,
    description,
  ];

  return {
    title: event.title,
    description: toDescription(facts.filter(Boolean).join(' · ')),
    path,
    image,
    type: 'website',
    isUnlisted: event.visibility === 'unlisted',
    structuredData: {
      '@context': 'https://schema.org',
      '@type': 'Event',
      name: event.title,
      description,
      url: origin + path,
      image: origin + image,
      startDate: event.date,
      endDate: event.endDate,
      eventStatus: 'https://schema.org/EventScheduled',
      eventAttendanceMode: `https://schema.org/${isOnline ? 'Online' : 'Offline'}EventAttendanceMode`,
      // The meeting link is for ticket holders, so an online event points to where tickets are had.
      location: isOnline
        ? { '@type': 'VirtualLocation', url: origin + path }
        : { '@type': 'Place', name: event.location, address: event.location },
      organizer: { '@type': 'Organization', name: club.name, url: origin },
      offers: {
        '@type': 'Offer',
        url: origin + path,
        price: event.price,
        priceCurrency: event.currency,
        availability: `https://schema.org/${AVAILABILITY[event.registrationState]}`,
        validFrom: event.registrationOpensAt,
      },
    },
  };
}
