import { useHydrated } from '@foyer-club/shared/internal';
import { use, useEffect, useState, type ComponentType, type ReactNode } from 'react';

type Outcome = { Loaded: ComponentType } | { error: unknown };

export type OnDemandComponent = ComponentType & {
  /** Loads ahead of the first render. It never rejects: that render throws instead. */
  preload: () => Promise<unknown>;
};

/**
 * Like `React.lazy`, with two differences: a failed load is tried again on the next visit, and the
 * component shows the moment it arrives, where Suspense would hold its fallback for 300 ms.
 */
export function onDemand(
  load: () => Promise<ComponentType>,
  waiting: ReactNode,
): OnDemandComponent {
  let arrived: Outcome | undefined;
  let loading: Promise<Outcome> | undefined;

  const preload = (): Promise<Outcome> =>
    (loading ??= load().then(
      (Loaded) => (arrived = { Loaded }),
      (error: unknown) => ({ error }),
    ));

  function OnDemand(props: object): ReactNode {
    // What the server drew stays on screen until its code is here, however long that takes.
    const awaited = useHydrated() || arrived ? undefined : use(preload());
    const [outcome, setOutcome] = useState(arrived ?? awaited);
    useEffect(() => {
      void preload().then((result) => {
        if ('error' in result) loading = undefined;
        setOutcome(result);
      });
    }, []);

    if (!outcome) return waiting;
    if ('error' in outcome) throw outcome.error;
    return <outcome.Loaded {...props} />;
  }
  return Object.assign(OnDemand, { preload });
}
