import { Notice, type PastedList } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './list-preview.module.css';

export const isShortOfSeats = ({ people, seats = Infinity }: PastedList): boolean =>
  people.length > seats;

/** What was read from a list, with what is left out first. */
export function ListPreview({ preview }: { preview: PastedList }): ReactNode {
  const { people, skipped, seats = 0 } = preview;
  const counts = { people: people.length, skipped: skipped.length };
  return (
    <>
      {isShortOfSeats(preview) ? (
        <Notice tone="danger">
          {t(
            'Seats needed: {people}. Seats left: {seats}. Shorten the list, or add seats in Settings.',
            {
              people: people.length,
              seats,
            },
          )}
        </Notice>
      ) : (
        <Notice tone={skipped.length > 0 || people.length === 0 ? 'warning' : 'success'}>
          {t('Ready: {people}. Left out: {skipped}.', counts)}
        </Notice>
      )}
      <ul aria-label={t('Preview')} tabIndex={0} className={styles.lines}>
        {skipped.map(({ line, typed, message }, index) => (
          <li key={index}>
            <span>{t('Line {line}', { line })}</span>
            <bdi>{typed}</bdi>
            <span className={styles.cause}>{message}</span>
          </li>
        ))}
        {people.map(({ name, email }) => (
          <li key={email}>
            <bdi>{email}</bdi>
            <bdi className={styles.name}>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
