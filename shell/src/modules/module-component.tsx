import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { useTakeOver } from '../opening/take-over';
import { loadComponent } from './load-component';
import { ModuleRoot } from './module-root';
import { onDemand, type OnDemandComponent } from './on-demand';
import { useLoadReport } from './use-reports';

/** One of a module's exposed components, fetched when it is first drawn. */
export function moduleComponent(
  module: RegistryModule,
  path: string,
  waiting: ReactNode,
): OnDemandComponent {
  return onDemand(async () => {
    const Exposed = await loadComponent(module, path);
    return function Counted(props): ReactNode {
      useLoadReport(module);
      useTakeOver();
      return (
        <ModuleRoot module={module}>
          <Exposed {...props} />
        </ModuleRoot>
      );
    };
  }, waiting);
}
