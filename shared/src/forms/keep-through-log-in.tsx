import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useStore } from 'react-redux';
import { useLocation } from 'react-router';
import { isLogOutOwed } from '../session/browser-memory';
import { selectSession } from '../session/session-slice';
import { useSession } from '../session/use-session';

/** What ended sessions took away. */
const interrupted = new Map<string, unknown>();

/**
 * A session ends without asking. `restore` then gets `unsaved` back, once the same person is logged
 * in again and on this page. `what` tells it from the page's other work.
 */
export function useKeepThroughLogIn<Work>(
  what: string,
  unsaved: Work | undefined,
  restore: (work: Work) => void,
): void {
  const store = useStore();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const name = JSON.stringify([user?.id, pathname + search, what]);
  const latest = useRef<{ name: string; work: Work }>(undefined);
  const giveBack = useEffectEvent(restore);

  useEffect(() => {
    latest.current = user && unsaved !== undefined ? { name, work: unsaved } : undefined;
  });

  useEffect(
    () => () => {
      if (!latest.current || selectSession(store.getState()).userData || isLogOutOwed()) return;
      interrupted.set(latest.current.name, latest.current.work);
    },
    [store],
  );

  useEffect(() => {
    const work = interrupted.get(name) as Work;
    if (interrupted.delete(name)) giveBack(work);
  }, [name]);
}

/** Does that for the changed fields of the form around it. */
export function KeepThroughLogIn({ isUnsaved }: { isUnsaved: boolean }): null {
  const { values, initialValues, setValues } = useFormikContext<FormikValues>();
  const changed = Object.entries(values).filter(([field, now]) => now !== initialValues[field]);
  useKeepThroughLogIn<FormikValues>(
    Object.keys(initialValues).join(),
    isUnsaved ? Object.fromEntries(changed) : undefined,
    (changes) => void setValues((fresh) => ({ ...fresh, ...changes })),
  );
  return null;
}
