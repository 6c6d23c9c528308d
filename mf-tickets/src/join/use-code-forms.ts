import { loadCodeForms, type CodeForms } from '@foyer-club/shared/internal';
import { useEffect, useState } from 'react';

/** Undefined until they are here. A failure is thrown, so that the page falls back on its link. */
export function useCodeForms(isWanted: boolean): CodeForms | undefined {
  const [outcome, setOutcome] = useState<{ forms?: CodeForms; error?: Error }>({});
  useEffect(() => {
    if (!isWanted) return;
    loadCodeForms().then(
      (forms) => setOutcome({ forms }),
      (error: Error) => setOutcome({ error }),
    );
  }, [isWanted]);
  if (outcome.error) throw outcome.error;
  return outcome.forms;
}
