import {
  Notice,
  useCheckTicketStatusQuery,
  type ClubEvent,
  type TicketStatusReply,
} from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FOLLOW_LINE } from '../waitlist/waitlist-api';
import { HostMessage } from './host-message';
import { Withdraw } from './withdraw';

interface StandingProps {
  event: ClubEvent;
  application: NonNullable<TicketStatusReply['application']>;
}

function Pending({ event, application }: StandingProps): ReactNode {
  useCheckTicketStatusQuery({ userId: useUser().id, eventId: event.id }, FOLLOW_LINE);
  return (
    <>
      <Notice>
        <strong>{t('Your application is with the hosts.')}</strong>{' '}
        {t('We send you an e-mail when they decide. It holds no seat until then.')}
      </Notice>
      <Withdraw id={application.id} title={event.title} />
    </>
  );
}

/** Where an application stands, on its event's page. An approved one is simply a ticket. */
export function ApplicationStanding({ event, application }: StandingProps): ReactNode {
  if (application.status === 'pending') return <Pending event={event} application={application} />;
  return (
    <>
      <Notice tone="warning">{t('Your application was not accepted this time.')}</Notice>
      <HostMessage message={application.message} />
    </>
  );
}
