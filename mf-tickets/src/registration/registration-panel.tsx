import {
  Button,
  ClosedNotice,
  Notice,
  readFailure,
  toast,
  useCheckTicketStatusQuery,
  useUser,
  type ClubEvent,
} from '@foyer-club/shared';
import { useRef, type ReactNode } from 'react';
import { useSaveTickets } from '../saved/use-save-tickets';
import { HolderActions } from './holder-actions';
import { useRegisterMutation } from './registration-api';

/** Registers the signed-in person for an event, or says where they stand. */
export function RegistrationPanel({ event }: { event: ClubEvent }): ReactNode {
  const user = useUser();
  const status = useCheckTicketStatusQuery({ userId: user.id, eventId: event.id });
  const [sendRegistration, registration] = useRegisterMutation();
  useSaveTickets();
  // A second click can land before the button is drawn as busy.
  const sending = useRef(false);

  async function register(): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    const { data } = await sendRegistration({ event, user });
    if (data) toast.success(data.message);
    else sending.current = false;
  }

  const newTicket = registration.data?.data;
  if (newTicket || status.currentData?.isPurchased) {
    return (
      <HolderActions
        online={event.eventType === 'online'}
        meetingLink={newTicket?.eventData.meetingLink ?? status.currentData?.meetingLink}
        justRegistered={newTicket !== undefined}
      />
    );
  }

  const busy = registration.isLoading || (!status.currentData && !status.isError);
  const open = event.registrationState === 'open';
  const closedLabel = event.registrationState === 'notYet' ? 'Not Open Yet' : 'Event Closed';
  const label = open ? 'REGISTER IN THE EVENT' : closedLabel;
  return (
    <>
      {registration.isError ? (
        <Notice tone="danger">
          {readFailure(registration.error, 'Registration failed. Please try again.').message}
        </Notice>
      ) : (
        !busy && <ClosedNotice event={event} />
      )}
      <Button size="lg" busy={busy} disabled={!open} onClick={() => void register()}>
        {busy ? 'LOADING...' : label}
      </Button>
      {status.isError && (
        <>
          <Notice tone="danger">Failed to check ticket status</Notice>
          <Button variant="secondary" onClick={() => void status.refetch()}>
            Check again
          </Button>
        </>
      )}
    </>
  );
}
