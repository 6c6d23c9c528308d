import { ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useClub } from '../platform/club';
import styles from './brand.module.css';

/** The club's logo and name, as a link home. With no logo, the control key's symbol on a keycap. */
export function Brand(): ReactNode {
  const { name, logo } = useClub();
  return (
    <Link to="/" className={styles.brand}>
      {logo ? (
        <img src={`${logo}?w=480`} alt="" className={styles.logo} />
      ) : (
        <span className={styles.mark}>
          <ChevronUp size={18} strokeWidth={3.25} aria-hidden />
        </span>
      )}
      <span className={styles.name} dir="auto">
        {name}
      </span>
    </Link>
  );
}
