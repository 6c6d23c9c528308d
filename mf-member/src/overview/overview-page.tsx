import { Card, Link, MenuIcon, PageHeading, useClub, useUser } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './overview-page.module.css';

const SHORTCUTS = [
  { to: '/qrScanner', icon: 'scan', label: 'QR Scanner', text: 'Check tickets at the door.' },
  { to: '/myTickets', icon: 'ticket', label: 'My Tickets', text: 'Show your own QR codes.' },
  { to: '/', icon: 'calendar', label: 'Events', text: 'See what is on, and register.' },
] as const;

export default function OverviewPage(): ReactNode {
  const user = useUser();
  const club = useClub();
  return (
    <>
      <PageHeading
        title={`Welcome, ${user.name}`}
        lead={`Here is what you can do as a member of ${club.name}.`}
      />
      <ul className={styles.shortcuts}>
        {SHORTCUTS.map(({ to, icon, label, text }) => (
          <Card as="li" flush key={to}>
            <Link to={to} className={styles.shortcut}>
              <span className={styles.icon}>
                <MenuIcon name={icon} />
              </span>
              <strong>{label}</strong> <span className={styles.text}>{text}</span>
            </Link>
          </Card>
        ))}
      </ul>
    </>
  );
}
