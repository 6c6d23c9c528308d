import type { ReactNode } from 'react';
import { t } from '@foyer-club/shared/rules';
import { useHubEvent } from '../hub/hub-event';
import { FormCard } from '../panel/form-card';
import { MessageForm } from './message-form';
import styles from './messages-tab.module.css';
import { SentMessages } from './sent-messages';

export default function MessagesTab(): ReactNode {
  const event = useHubEvent();
  return (
    <div className={styles.tab}>
      <div>
        <FormCard
          title={t('Message Attendees')}
          lead={t(
            'Each gets a mail of their own, except walk-ins, guests and those who unsubscribed. Replies go to your address.',
          )}
        >
          <MessageForm event={event} />
        </FormCard>
      </div>
      <FormCard title={t('Sent before')}>
        <SentMessages event={event} />
      </FormCard>
    </div>
  );
}
