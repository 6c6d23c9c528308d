import { PageHeading, Slot } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { AddEventLink } from '../events/add-event-link';
import { SetupChecklist } from '../setup/setup-checklist';
import { UsersSection } from '../users/list/users-section';
import { AdminInfo } from './admin-info';
import { CountCard } from './count-card';
import styles from './dashboard-page.module.css';
import { InsightsSection } from './insights-section';
import { MailWarning } from './mail-warning';

const MODEL_KEYS = { users: 'User', events: 'Event', tickets: 'Ticket' } as const;

export default function DashboardPage(): ReactNode {
  return (
    <>
      <PageHeading title={t('Dashboard')} actions={<AddEventLink />} />
      <div className={styles.sections}>
        <MailWarning />
        <div className={styles.counts}>
          <CountCard
            counted={MODEL_KEYS.users}
            label={t('Users')}
            icon="users"
            failurePrefix={t('Error fetching users count:')}
          />
          <CountCard
            counted={MODEL_KEYS.events}
            label={t('All Events')}
            icon="calendar"
            failurePrefix={t('Error fetching events count:')}
          />
          <CountCard
            counted={MODEL_KEYS.tickets}
            label={t('All Tickets')}
            icon="ticket"
            failurePrefix={t('Error fetching tickets count:')}
          />
        </div>
        <SetupChecklist />
        <Slot name="admin-dashboard" props={{}} />
        <UsersSection />
        <InsightsSection />
        <AdminInfo />
      </div>
    </>
  );
}
