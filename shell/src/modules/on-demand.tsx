import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

type Outcome = { Loaded: ComponentType } | { error: unknown };

/**
 * Like `React.lazy`, with two differences: a failed load is tried again on the next visit, and the
 * component shows the moment it arrives, where Suspense would hold its fallback for 300 ms.
 */
export function onDemand(load: () => Promise<ComponentType>, waiting: ReactNode): ComponentType {
  let arrived: Outcome | undefined;

  return function OnDemand(props): ReactNode {
    const [outcome, setOutcome] = useState(arrived);
    useEffect(() => {
      if (arrived) return setOutcome(arrived);
      load().then(
        (Loaded) => setOutcome((arrived = { Loaded })),
        (error: unknown) => setOutcome({ error }),
      );
    }, []);

    if (!outcome) return waiting;
    if ('error' in outcome) throw outcome.error;
    return <outcome.Loaded {...props} />;
  };
}
