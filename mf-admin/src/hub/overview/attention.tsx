import { Button, ButtonLink, Card, skipToken, useClub } from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { formatDateTime, plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { servesWaitlist } from '../../events/event-state';
import { useFromList } from '../../events/list/from-list';
import { ConfirmAction } from '../../panel/confirm-action';
import { useAdminCountApplicantsQuery, useAdminPublishEventMutation } from '../hub-api';
import { useHubEvent } from '../hub-event';
import { hubPath } from '../hub-path';
import { useAdminTeamQuery } from '../team/team-api';
import styles from './overview.module.css';

const SHORTLY_MS = 48 * 60 * 60 * 1000;

function PublishButton(): ReactNode {
  const { id, title } = useHubEvent();
  const [publish] = useAdminPublishEventMutation();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="sm" onClick={() => setAsking(true)}>
        {t('Publish Now')}
      </Button>
      {asking && (
        <ConfirmAction
          question={t('Publish this event?')}
          subject={<bdi>{title}</bdi>}
          confirmLabel={t('Publish')}
          action={() => publish(id).unwrap()}
          onClose={() => setAsking(false)}
        >
          {t('Everybody will see it. Once it has tickets, it cannot become a draft again.')}
        </ConfirmAction>
      )}
    </>
  );
}

interface AttentionProps {
  conflicts: number;
  onAddStaff: () => void;
}

/** What waits for a host, each with its next step. */
export function Attention({ conflicts, onAddStaff }: AttentionProps): ReactNode {
  const event = useHubEvent();
  const { timeZone } = useClub();
  const fromList = useFromList();
  const [now] = useState(serverNow);
  const isOver = Date.parse(event.endDate) <= now;
  const takesApplications = !isOver && event.ticketTypes.some((type) => type.needsApproval);
  const { currentData: applicants = 0 } = useAdminCountApplicantsQuery(
    takesApplications ? event.id : skipToken,
    { refetchOnFocus: true },
  );
  const { currentData: team } = useAdminTeamQuery(event.id);
  const opensSoon =
    event.eventType === 'in-person' && !isOver && Date.parse(event.date) - now < SHORTLY_MS;

  const linkTo = (tab: string, label: string): ReactNode => (
    <ButtonLink to={hubPath(event.id, tab)} state={fromList} variant="secondary" size="sm">
      {label}
    </ButtonLink>
  );
  const matters = [
    event.visibility === 'draft' && {
      text: event.publishAt
        ? t('This draft will be published on {date}.', {
            date: formatDateTime(event.publishAt, timeZone),
          })
        : t('This is a draft. Only its hosts and admins can see it.'),
      step: <PublishButton />,
    },
    applicants > 0 && {
      text: plural(
        applicants,
        '{count} application waits for a decision.',
        '{count} applications wait for a decision.',
      ),
      step: linkTo('people?show=applicants', t('Review')),
    },
    servesWaitlist(event) && {
      text: plural(
        event.waiting,
        '{count} person is waiting for a seat.',
        '{count} people are waiting for a seat.',
      ),
      step: linkTo('people?show=waiting', t('See the Waitlist')),
    },
    conflicts > 0 && {
      text: plural(conflicts, 'The door has {count} conflict.', 'The door has {count} conflicts.'),
      step: linkTo('door', t('See the Door')),
    },
    opensSoon &&
      team?.every(({ role }) => role !== 'door') === true && {
        text: t('This event has no door staff. Its hosts and the club’s scanners can scan too.'),
        step: (
          <Button variant="secondary" size="sm" onClick={onAddStaff}>
            {t('Add Door Staff')}
          </Button>
        ),
      },
  ].filter((matter) => matter !== false);

  if (matters.length === 0) return null;
  return (
    <Card as="section" aria-label={t('Needs attention')} className={styles.attention}>
      <h2>{t('Needs attention')}</h2>
      <ul>
        {matters.map(({ text, step }) => (
          <li key={text}>
            <span>{text}</span>
            {step}
          </li>
        ))}
      </ul>
    </Card>
  );
}
