import { EmptyState } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { SwitchButton } from './switch-button';
import type { EventModule } from './use-event-modules';

export function TabIsOff({ module }: { module: EventModule }): ReactNode {
  return (
    <EmptyState
      icon={<Puzzle />}
      title={t('{title} is off for this event', { title: module.title })}
      action={<SwitchButton module={module} variant="primary" />}
    >
      {module.description && <bdi>{module.description}</bdi>}
    </EmptyState>
  );
}
