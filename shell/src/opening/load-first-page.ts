import type { DataRouter } from 'react-router';
import type { RouteHandle } from '../routes/module-route';

/** After this the shell draws without the page, so that a stalled module does not keep the menu away. */
const PATIENCE_MS = 2000;

/** Loads the public page at this address, so that it takes the first screen's place in one step. */
export async function loadFirstPage(router: DataRouter): Promise<void> {
  const [, ...belowRoot] = router.state.matches;
  const handles = belowRoot.map(({ route }) => route.handle as RouteHandle | undefined);
  if (!handles.every((handle): handle is RouteHandle => handle?.access === 'anyone')) return;

  await Promise.race([
    Promise.all(handles.map((handle) => handle.preload())),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}
