import { Button, readFailure, toast } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useHubEvent } from '../hub-event';
import { useAdminSwitchForEventMutation } from './event-modules-api';
import type { EventModule } from './use-event-modules';

interface SwitchButtonProps {
  module: EventModule;
  variant: 'primary' | 'secondary';
}

/** It asks nothing first, since switching back undoes it all. */
export function SwitchButton({ module, variant }: SwitchButtonProps): ReactNode {
  const { id } = useHubEvent();
  const { name, title, isOn } = module;
  const [send, { isLoading }] = useAdminSwitchForEventMutation();

  async function flip(): Promise<void> {
    const { error } = await send({ id, name, isOn: !isOn });
    if (error) toast.error(readFailure(error, t('Check your connection.')).message);
    else if (!isOn) toast.success(t('{title} is on for this event.', { title }));
    else toast.success(t('{title} is off for this event. Its records are kept.', { title }));
  }

  return (
    <Button
      variant={variant}
      busy={isLoading}
      aria-label={isOn ? t('Switch Off {title}', { title }) : t('Switch On {title}', { title })}
      onClickCapture={ignoreSecondClick}
      onClick={() => void flip()}
    >
      {isOn ? t('Switch Off') : t('Switch On')}
    </Button>
  );
}
