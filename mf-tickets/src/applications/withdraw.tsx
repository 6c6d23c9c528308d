import { Sentence } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ConfirmedButton } from '../frame/confirmed-button';
import { useTicketsWithdrawMutation } from './applications-api';

interface WithdrawProps {
  id: string;
  title: string;
  size?: 'sm';
}

export function Withdraw({ id, title, size }: WithdrawProps): ReactNode {
  const [withdraw] = useTicketsWithdrawMutation();
  return (
    <ConfirmedButton
      variant="secondary"
      size={size}
      aria-label={t('Withdraw application for {title}', { title })}
      question={t('Withdraw your application?')}
      consequence={
        <Sentence
          text={t('Your answers for <title/> are deleted. You can apply again while it is open.')}
          parts={{ title }}
        />
      }
      yesLabel={t('Yes, Withdraw')}
      noLabel={t('Keep Application')}
      action={() => withdraw(id).unwrap()}
      failureMessage={t(
        'No answer came, so the application may or may not be withdrawn. Check your connection.',
      )}
    >
      {t('Withdraw application')}
    </ConfirmedButton>
  );
}
