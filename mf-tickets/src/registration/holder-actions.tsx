import { Button, ButtonLink, Notice, useNavigate } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Check, QrCode, Video } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { RememberTickets } from '../saved/remember-tickets';

const LEAVE_AFTER_MS = { inPerson: 3000, online: 2000 };

interface HolderActionsProps {
  online: boolean;
  meetingLink: string | undefined;
  /** Goes home after a moment, opening an online event's meeting on the way. */
  justRegistered: boolean;
}

/** What somebody who holds a ticket can do next. */
export function HolderActions({
  online,
  meetingLink,
  justRegistered,
}: HolderActionsProps): ReactNode {
  const navigate = useNavigate();
  const [joined, setJoined] = useState(false);

  function joinMeeting(): void {
    setJoined(true);
    window.open(meetingLink, '_blank', 'noopener,noreferrer');
  }

  const leave = useEffectEvent(() => {
    if (meetingLink && !joined) joinMeeting();
    void navigate('/');
  });

  useEffect(() => {
    if (!justRegistered) return;
    const timer = setTimeout(leave, LEAVE_AFTER_MS[online ? 'online' : 'inPerson']);
    return () => clearTimeout(timer);
  }, [justRegistered, online]);

  return (
    <>
      <Notice tone="success">
        {justRegistered ? t('Your seat is saved. Taking you home...') : t('Your seat is saved.')}
        {online && !meetingLink && ` ${t('The club has not added the meeting link yet.')}`}
      </Notice>
      {!online && !justRegistered && <RememberTickets />}
      {online ? (
        <Button size="lg" disabled={!meetingLink} onClick={joinMeeting}>
          <Video aria-hidden />
          {t('JOIN MEETING NOW')}
        </Button>
      ) : (
        <Button size="lg" disabled>
          <Check aria-hidden />
          {t('ALREADY REGISTERED')}
        </Button>
      )}
      <ButtonLink to="/myTickets?filter=all" variant="secondary">
        <QrCode aria-hidden />
        {t('View Ticket')}
      </ButtonLink>
    </>
  );
}
