import {
  Button,
  Notice,
  readFailure,
  Sentence,
  Spinner,
  useClub,
  useSearchParams,
} from '@foyer-club/shared';
import { usePageTitle } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Keycap } from '../frame/keycap';
import { PublicPage } from '../frame/public-page';
import styles from '../reader/dead-end.module.css';
import { usePublicSetSubscriptionMutation, usePublicSubscriptionQuery } from './subscription-api';

/** Changes nothing until its button is pressed, since mail filters open every link. */
export default function UnsubscribePage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const { name } = useClub();
  const { data, error, refetch } = usePublicSubscriptionQuery(token);
  const [save, saving] = usePublicSetSubscriptionMutation();
  const failure = saving.error ?? error;
  const { message, status } = readFailure(failure, t('The site could not be reached.'));
  const isOff = data?.subscribed === false;
  // Not the route's title, which would put this page in the sitemap.
  usePageTitle(t('Unsubscribe'));

  return (
    <PublicPage>
      <div className={styles.deadEnd}>
        <Keycap>{isOff ? <BellOff /> : <Bell />}</Keycap>
        <h1 aria-live="polite">{isOff ? t('You are unsubscribed') : t('Unsubscribe')}</h1>
        {!data && !error && <Spinner />}
        {data && (
          <p>
            <Sentence
              text={
                isOff
                  ? t(
                      '<name/> no longer sends you reminders and organisers’ messages about events that you register for.',
                    )
                  : t(
                      '<name/> sends you reminders and organisers’ messages about events that you register for.',
                    )
              }
              parts={{ name }}
            />{' '}
            {t('Tickets, changes of time or place, and cancellations always reach you.')}
          </p>
        )}
        {failure && <Notice tone="danger">{message}</Notice>}
        {data && (
          <Button
            variant={isOff ? 'secondary' : 'primary'}
            onClick={() => void save({ token, subscribed: isOff })}
          >
            {isOff ? t('Subscribe Again') : t('Unsubscribe')}
          </Button>
        )}
        {!data && error && status !== 400 && (
          <Button variant="secondary" onClick={() => void refetch()}>
            {t('Try again')}
          </Button>
        )}
      </div>
    </PublicPage>
  );
}
