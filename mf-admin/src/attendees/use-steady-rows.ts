import type { Attendee } from '@foyer-club/shared';
import { useState } from 'react';

interface Held {
  person: Attendee;
  index: number;
  /** The server's rows at the time. Any later ones know better. */
  listed: Attendee[] | undefined;
}

export interface SteadyRows {
  rows: Attendee[];
  /** Keeps somebody's row where it is, in this state, even once the filter leaves them out. */
  hold: (person: Attendee) => void;
  release: (id: string) => void;
}

const NONE: Held[] = [];

/** The server's rows, with those that the admin has acted on in their places, until `view` changes. */
export function useSteadyRows(view: string, listed: Attendee[] | undefined): SteadyRows {
  const [state, setState] = useState({ view, held: NONE });
  if (state.view !== view) setState({ view, held: NONE });

  const rows = (listed ?? []).filter(({ id }) =>
    state.held.every(({ person }) => person.id !== id),
  );
  for (const { person, index, listed: then } of state.held) {
    const fresh = then === listed ? undefined : listed?.find(({ id }) => id === person.id);
    rows.splice(index, 0, fresh ?? person);
  }

  function change(id: string, update: (others: Held[]) => Held[]): void {
    setState((last) => {
      // A reply may come after the admin has moved on.
      if (last.view !== view) return last;
      const others = last.held.filter(({ person }) => person.id !== id);
      return { view, held: update(others).sort((a, b) => a.index - b.index) };
    });
  }

  return {
    rows,
    hold(person) {
      const index = rows.findIndex(({ id }) => id === person.id);
      change(person.id, (others) => [...others, { person, index, listed }]);
    },
    release(id) {
      const gone = rows.findIndex((row) => row.id === id);
      change(id, (others) =>
        others.map((held) => (held.index > gone ? { ...held, index: held.index - 1 } : held)),
      );
    },
  };
}
