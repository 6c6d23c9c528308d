import type { Club } from './club';
import type { ModuleManifest } from './module-declaration';

/** A module as the registry hands it to the shell. */
export interface RegistryModule extends Pick<
  ModuleManifest,
  'name' | 'version' | 'container' | 'routes' | 'menu' | 'sideMenu' | 'components'
> {
  /** The entry file's URL. The module's other files lie beside it. */
  entry: string;
}

/** What the server writes into every HTML page for the shell to start from. */
export interface BootData {
  club: Club;
  modules: RegistryModule[];
}

/** The id of the JSON script element that holds the boot data. */
export const BOOT_DATA_ID = 'foyer-boot';
