import type * as live from './watch';

/** The live stream's code, which only a page that watches something downloads. */
export const loadWatch = (): Promise<typeof live> => import('./watch');
