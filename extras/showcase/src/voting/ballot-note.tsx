import { Link, Sentence, useLocation, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useSettings } from '../data';
import type { Ballot } from './use-ballot';

/** How this person's vote stands, or why they have none. */
export function BallotNote({ event, ballot }: { event: ClubEvent; ballot: Ballot }): ReactNode {
  const { pathname } = useLocation();
  const isClosed = useSettings().data?.votingOpen === false;
  const { may, isOpen, choice } = ballot;

  if (event.eventType === 'online') return t('An online event has no vote.');
  if (isOpen)
    return choice
      ? t('Your vote is in. You can move it to another project.')
      : t('You have one vote. It is secret, and you can move it.');
  if (isClosed || may?.reason === 'collection_closed') return t('Voting is closed.');
  if (may?.reason === 'check_in_needed') return t('You can vote once your ticket is scanned.');
  if (may?.reason !== 'not_signed_in') return t('Everybody who came has one vote.');
  return (
    <Sentence
      text={t('Everybody who came has one vote. <link>Log in</link> to use yours.')}
      parts={{ link: <Link to={`/logIn?next=${encodeURIComponent(pathname)}`} /> }}
    />
  );
}
