export const MY_EVENTS = '/manage/events';

/** The hub's layout route, and so the `panel` of its tabs. */
export const HUB = `${MY_EVENTS}/:id`;

/** An event's overview, or one of its tabs, such as `people?show=waiting`. */
export const hubPath = (id: string, tab = ''): string =>
  `${MY_EVENTS}/${encodeURIComponent(id)}${tab && `/${tab}`}`;
