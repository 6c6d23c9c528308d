import { ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useClub } from '../platform/club';
import styles from './brand.module.css';

/** The club's mark and name, as a link home. The mark is the control key's symbol on a keycap. */
export function Brand(): ReactNode {
  const { name } = useClub();
  return (
    <Link to="/" className={styles.brand}>
      <span className={styles.mark}>
        <ChevronUp size={18} strokeWidth={3.25} aria-hidden />
      </span>
      <span className={styles.name} dir="auto">
        {name}
      </span>
    </Link>
  );
}
