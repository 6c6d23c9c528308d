import type { ReactNode } from 'react';
import { useHubEvent } from '../hub/hub-event';
import { AttendeesSection } from './attendees-section';

export default function AttendeesPage(): ReactNode {
  return <AttendeesSection event={useHubEvent()} />;
}
