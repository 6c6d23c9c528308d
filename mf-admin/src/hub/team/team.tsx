import { Button, Skeleton } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '../../attendance/section';
import { LoadFailed } from '../../panel/load-failed';
import { useHubEvent } from '../hub-event';
import { useAdminTeamQuery } from './team-api';
import { TeamRow } from './team-row';
import styles from './team.module.css';

/** An event's hosts and door staff. */
export function Team({ onAdd }: { onAdd: () => void }): ReactNode {
  const query = useAdminTeamQuery(useHubEvent().id, { refetchOnFocus: true });
  const { currentData: team, error } = query;

  function showTeam(): ReactNode {
    if (error) {
      return (
        <LoadFailed prefix={t('Error fetching the team:')} error={error} onRetry={query.refetch} />
      );
    }
    if (!team) return <Skeleton height="2.75rem" />;
    return (
      team.length > 0 && (
        <ul className={styles.list}>
          {team.map((member) => (
            <TeamRow key={member.userId} member={member} />
          ))}
        </ul>
      )
    );
  }

  return (
    <Section title={t('Team')} note={t('Hosts run this event, and door staff scan its tickets.')}>
      {showTeam()}
      <Button variant="secondary" className={styles.add} onClick={onAdd}>
        <UserPlus aria-hidden />
        {t('Add to the Team')}
      </Button>
    </Section>
  );
}
