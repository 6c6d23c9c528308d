import type { Club } from './club';
import type { Language } from './language';
import type {
  MenuDeclaration,
  ModuleManifest,
  RouteDeclaration,
  SideMenuDeclaration,
} from './module-declaration';

/** A module as the registry hands it to the shell. */
export interface RegistryModule extends Pick<
  ModuleManifest,
  'name' | 'version' | 'container' | 'slots' | 'components'
> {
  /** Their texts are in the reader's language. */
  routes: readonly RouteDeclaration<string>[];
  menu: readonly MenuDeclaration<string>[];
  sideMenu: readonly SideMenuDeclaration<string>[];
  /** Only if a host switches it on for an event: what the host knows it by. */
  perEvent?: { title: string; description?: string };
  /** The entry file's URL. The module's other files lie beside it. */
  entry: string;
  /** Whether the server has an earlier good version for a browser in which this one fails. */
  hasFallback?: boolean;
  /** Whether this browser gets the version only because it accepted a preview link. */
  preview?: boolean;
}

/** A preview link that was opened, and that the visitor has yet to accept. */
export interface PreviewOffer {
  name: string;
  version: string;
  token: string;
}

/** The API's replies to a route's `reads`, by their address. */
export type PlacedReads = Record<string, unknown>;

/** What the server drew a page from, and so what the browser needs to arrive at the same markup. */
export interface Drawn {
  /** The site's public origin. */
  origin: string;
  /** The server's time, cut to the minute. */
  at: number;
  /** The API slice's entries for the calls that the route's reads answered. */
  queries?: Record<string, unknown>;
}

/** What the server writes into every HTML page for the shell to start from. */
export interface BootData {
  club: Club;
  modules: RegistryModule[];
  /** The page's language, unless that is English. */
  language?: Omit<Language, 'catalog'>;
  /** All that the site has, each by its own name. */
  languages?: { code: string; name: string }[];
  /** Whether `?safe=1` asked for the installed release's modules alone. */
  safe?: boolean;
  /** Whether this is the page that the service worker falls back on. */
  stored?: boolean;
  previewOffer?: PreviewOffer | 'invalid';
  /** As a signed-out visitor gets them. Only a public route's page has any. */
  reads?: PlacedReads;
  /** Only if the server drew the page. */
  drawn?: Drawn;
}

/** The id of the JSON script element that holds the boot data. */
export const BOOT_DATA_ID = 'foyer-boot';

/** The cookie that lists the versions that failed in a browser, as `name@version|name@version`. */
export const AVOIDED_VERSIONS_COOKIE = 'foyer_avoid';
