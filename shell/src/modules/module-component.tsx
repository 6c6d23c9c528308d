import type { RegistryModule } from '@foyer-club/shared/rules';
import type { ComponentType, ReactNode } from 'react';
import { loadComponent } from './load-component';
import { onDemand } from './on-demand';
import { useLoadReport } from './use-reports';

/** One of a module's exposed components, fetched when it is first drawn. */
export function moduleComponent(
  module: RegistryModule,
  path: string,
  waiting: ReactNode,
): ComponentType {
  return onDemand(async () => {
    const Exposed = await loadComponent(module, path);
    return function Counted(props): ReactNode {
      useLoadReport(module);
      return <Exposed {...props} />;
    };
  }, waiting);
}
