import { useState } from 'react';

interface Selection {
  picked: Set<string>;
  pick: (ids: string[], isPicked: boolean) => void;
}

/** Lasts across pages, but not into another `view`, so that nobody is decided on unseen. */
export function useSelection(view: string): Selection {
  const [state, setState] = useState({ view, picked: new Set<string>() });
  if (state.view !== view) setState({ view, picked: new Set() });

  function pick(ids: string[], isPicked: boolean): void {
    setState((last) => {
      const picked = new Set(last.picked);
      for (const id of ids) {
        if (isPicked) picked.add(id);
        else picked.delete(id);
      }
      return { ...last, picked };
    });
  }

  return { picked: state.picked, pick };
}
