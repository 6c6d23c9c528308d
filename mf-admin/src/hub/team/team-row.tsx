import { Badge, IconButton, type StaffMember } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { useHubEvent } from '../hub-event';
import { describeDuty, DutyOptions } from './duty-options';
import { useAdminRemoveStaffMutation, useAdminSetDutyMutation, type Duty } from './team-api';
import styles from './team.module.css';

export function TeamRow({ member }: { member: StaffMember }): ReactNode {
  const { id } = useHubEvent();
  const { userId, email } = member;
  const name = member.name ?? email ?? '';
  const self = useUser();
  const isSelf = self.id === userId;
  const [setDuty] = useAdminSetDutyMutation();
  const [remove] = useAdminRemoveStaffMutation();
  const [change, setChange] = useState<Duty | 'removed'>();

  const asked = {
    subject: <bdi>{name}</bdi>,
    warning:
      isSelf && self.role !== 'admin' && change !== 'host'
        ? t('This is you, so you will no longer run this event.')
        : undefined,
    onClose: () => setChange(undefined),
  };
  return (
    <li className={styles.row}>
      <div className={styles.person}>
        <span>
          <bdi>{name}</bdi> {isSelf && <Badge>{t('You')}</Badge>}
        </span>
        {member.name && email && <bdi className={styles.email}>{email}</bdi>}
      </div>
      <select
        aria-label={t('Role of {name}', { name })}
        value={member.role}
        onChange={({ target }) => setChange(target.value as Duty)}
      >
        <DutyOptions />
      </select>
      <IconButton label={t('Remove {name}', { name })} onClick={() => setChange('removed')}>
        <Trash2 aria-hidden />
      </IconButton>
      {change === 'removed' && (
        <ConfirmAction
          {...asked}
          question={t('Take this person off the team?')}
          confirmLabel={t('Yes, Remove')}
          action={() => remove({ id, userId }).unwrap()}
        >
          {t(
            'This takes effect at once. If their phone holds scans that it made offline, have them open the site first.',
          )}
        </ConfirmAction>
      )}
      {change && change !== 'removed' && (
        <ConfirmAction
          {...asked}
          question={
            change === 'host' ? t('Make this person a host?') : t('Make this person door staff?')
          }
          confirmLabel={t('Change Role')}
          action={() => setDuty({ id, userId, role: change }).unwrap()}
        >
          {describeDuty(change)}
        </ConfirmAction>
      )}
    </li>
  );
}
