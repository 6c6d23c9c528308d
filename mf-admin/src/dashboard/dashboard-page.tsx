import { PageHeading } from '@foyer-club/shared';
import { Slot } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { AddEventLink } from '../events/add-event-link';
import { SetupChecklist } from '../setup/setup-checklist';
import { UsersSection } from '../users/list/users-section';
import { AdminInfo } from './admin-info';
import { CountCard } from './count-card';
import styles from './dashboard-page.module.css';
import { InsightsSection } from './insights-section';
import { MailWarning } from './mail-warning';

export default function DashboardPage(): ReactNode {
  return (
    <>
      <PageHeading title="Dashboard" actions={<AddEventLink />} />
      <div className={styles.sections}>
        <MailWarning />
        <div className={styles.counts}>
          <CountCard
            counted="User"
            label="Users"
            icon="users"
            failurePrefix="Error fetching users count:"
          />
          <CountCard
            counted="Event"
            label="All Events"
            icon="calendar"
            failurePrefix="Error fetching events count:"
          />
          <CountCard
            counted="Ticket"
            label="All Tickets"
            icon="ticket"
            failurePrefix="Error fetching tickets count:"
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
