import { Badge, SitePage, useClub, useSession } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './home-page.module.css';
import { NextEvents } from './next-events';

export default function HomePage(): ReactNode {
  const club = useClub();
  const { user } = useSession();

  return (
    <SitePage>
      <header className={styles.hero}>
        <Badge tone="accent">New at {club.name}</Badge>
        <h1>Sample Module</h1>
        <p>
          Welcome, <bdi>{user?.name ?? 'visitor'}</bdi>. Here is what is coming up.
        </p>
      </header>
      <NextEvents />
    </SitePage>
  );
}
