import type { ReactNode } from 'react';
import { useHubEvent } from '../../hub/hub-event';
import { ShareEvent } from './share-event';

export default function SharePage(): ReactNode {
  return <ShareEvent eventId={useHubEvent().id} />;
}
