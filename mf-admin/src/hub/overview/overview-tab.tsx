import type { ReactNode } from 'react';
import { ShareEvent } from '../../events/share/share-event';
import { useHubEvent } from '../hub-event';

export default function OverviewTab(): ReactNode {
  return <ShareEvent eventId={useHubEvent().id} />;
}
