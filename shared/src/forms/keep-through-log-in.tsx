import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useRef } from 'react';
import { useStore } from 'react-redux';
import { useLocation } from 'react-router';
import { isLogOutOwed } from '../session/browser-memory';
import { selectSession } from '../session/session-slice';
import { useSession } from '../session/use-session';

/** The changed fields of each form that an ended session took away. */
const interrupted = new Map<string, FormikValues>();

/** A session ends without asking. Its person finds what they had typed once they are logged in again. */
export function KeepThroughLogIn({ isUnsaved }: { isUnsaved: boolean }): null {
  const store = useStore();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const { values, initialValues, setValues } = useFormikContext<FormikValues>();
  const name = JSON.stringify([user?.id, pathname + search, Object.keys(initialValues)]);
  const unsaved = useRef<{ name: string; changes: FormikValues }>(undefined);

  useEffect(() => {
    const changed = Object.entries(values).filter(([field, now]) => now !== initialValues[field]);
    unsaved.current =
      user && isUnsaved ? { name, changes: Object.fromEntries(changed) } : undefined;
  });

  useEffect(
    () => () => {
      if (!unsaved.current || selectSession(store.getState()).userData || isLogOutOwed()) return;
      interrupted.set(unsaved.current.name, unsaved.current.changes);
    },
    [store],
  );

  useEffect(() => {
    const changes = interrupted.get(name);
    if (interrupted.delete(name)) void setValues((fresh) => ({ ...fresh, ...changes }));
  }, [name, setValues]);

  return null;
}
