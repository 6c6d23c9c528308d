import type { ReactNode } from 'react';
import { useHubEvent } from '../hub/hub-event';
import { MessageAttendees } from './message-attendees';

export default function MessagesTab(): ReactNode {
  return <MessageAttendees event={useHubEvent()} />;
}
