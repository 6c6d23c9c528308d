/** What the proxy tells open pages, on connecting and after every build. */
export interface DevStatus {
  /** Changes when a page must load again: for a declaration, a new import from the shell or a restart. */
  generation: string;
  /** The hash of each watched build. */
  hashes: string[];
  problems: string[];
  /** What the developer should know, though the page works. */
  notices: string[];
}

/** What a page needs to offer the sample site's people and event. */
export interface SampleScene {
  eventId: string;
  people: { kind: string; id: string; email: string; password: string }[];
}

/** Where the proxy serves what it builds. Nothing under it reaches the site. */
export const DEV_PATH = '/__foyer-dev/';
export const EVENTS_PATH = `${DEV_PATH}events`;
export const SHELL_PATH = `${DEV_PATH}shell/`;
