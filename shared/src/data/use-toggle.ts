import { useRef, useState } from 'react';
import { useStore } from 'react-redux';
import { useSession } from '../session/use-session';
import { dataApi, pathOf, putReply, type Page, type Source } from './data-api';
import { dataIn, useRead, withQuery } from './use-read';
import { useCreate, useRemove, type Values } from './use-write';

/** The signed-in person's own yeses: their votes, or the shifts that they took. */
export interface Toggle<Value> {
  /** What they have switched on. */
  chosen: Value[];
  isOn: (value: Value) => boolean;
  /** Whether a press would be ignored: the last one is under way, or `chosen` is not known yet. */
  isBusy: (value: Value) => boolean;
  /** Creates their record for `value`, or removes it. Resolves to whether that was done. */
  toggle: (value: Value) => Promise<boolean>;
}

type Row = Values & { id: string };
type State = Parameters<typeof dataApi.util.selectCachedArgsForQuery>[0];

export function useToggle(source: Source, field: string, others: Values = {}): Toggle<unknown> {
  const { user } = useSession();
  const store = useStore<State>();
  const args = {
    ...source,
    path: withQuery(pathOf(source), { ...others, mine: true }),
    isWhole: true,
  };
  const own = useRead(user && args, dataIn<Row[]>);
  const [create] = useCreate<Row>(source);
  const [remove] = useRemove(source);
  // What each press under way asked for. The ref is for a second press before the next drawing.
  const pressed = useRef(new Map<unknown, boolean>());
  const [wanted, setWanted] = useState(new Map<unknown, boolean>());

  const key = { ...args, reader: user?.id };
  const storedRows = (): Row[] | undefined => {
    const { data } = dataApi.endpoints.readModuleData.select(key)(store.getState());
    return (data?.body as Page<Row> | undefined)?.data;
  };

  async function toggle(value: unknown): Promise<boolean> {
    if (own.isLoading || pressed.current.has(value)) return false;
    const earlier = storedRows()?.find((row) => row[field] === value);
    setWanted(new Map(pressed.current.set(value, !earlier)));

    const { data, error } = await (earlier
      ? remove(earlier.id)
      : create({ ...others, [field]: value }));
    const rest = storedRows()?.filter((row) => row[field] !== value);
    // Without this, the button would spring back until the list is read again.
    if (!error && rest) {
      const rows = earlier ? rest : [...rest, data];
      store.dispatch(putReply('readModuleData', key, { body: { data: rows, total: rows.length } }));
    }
    pressed.current.delete(value);
    setWanted(new Map(pressed.current));
    return !error;
  }

  const candidates = new Set([...(own.data ?? []).map((row) => row[field]), ...wanted.keys()]);
  const chosen = [...candidates].filter((value) => wanted.get(value) !== false);
  return {
    chosen,
    isOn: (value) => chosen.includes(value),
    isBusy: (value) => own.isLoading || wanted.has(value),
    toggle,
  };
}
