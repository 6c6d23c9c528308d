import type { ReactNode } from 'react';
import styles from './keyboard-corner.module.css';
import { Keycap } from './keycap';

const LETTER_ROWS = [
  { first: 'tab', units: 1.5, letters: 'QWERTYUIOP' },
  { first: 'caps', units: 1.8, letters: 'ASDFGHJKL' },
  { first: 'shift', units: 2.3, letters: 'ZXCVBNM' },
];

/** The corner of a keyboard, with the control key lit. It runs off the edges of its parent. */
export function KeyboardCorner(): ReactNode {
  return (
    <div className={styles.keyboard} dir="ltr" aria-hidden>
      {LETTER_ROWS.map(({ first, units, letters }) => (
        <div key={first} className={styles.row}>
          <Keycap legend={first} units={units} />
          {[...letters].map((letter) => (
            <Keycap key={letter} legend={letter} />
          ))}
        </div>
      ))}
      <div className={styles.row}>
        <Keycap legend="ctrl" units={1.6} lit />
        <Keycap legend="fn" units={1.2} />
        <Keycap legend="alt" units={1.2} />
        <Keycap legend="" units={5.6} />
      </div>
    </div>
  );
}
