import type { DataDeclaration } from './collections';
import type { Access, Role } from './roles';
import type { SlotName } from './slots';

/** The version of `shared`'s exports, CSS tokens and React major that this release provides. */
export const CONTRACT = 1;

/** The icons that a menu or side-menu entry can ask for. */
export const MENU_ICONS = [
  'calendar',
  'calendar-plus',
  'chart',
  'dashboard',
  'history',
  'home',
  'inbox',
  'messages',
  'newspaper',
  'pen',
  'puzzle',
  'scan',
  'send',
  'settings',
  'shield',
  'sparkles',
  'star',
  'ticket',
  'trophy',
  'user',
  'user-plus',
  'users',
] as const;
export type MenuIconName = (typeof MENU_ICONS)[number];

/** English, which the module's catalogs translate, or a text for each language: `{ en, ar }`. */
export type Label = string | ({ en: string } & Record<string, string>);

/** A page that a module owns. */
export interface RouteDeclaration<Text = Label> {
  /** `/events/:id`. Under a `parent` it is relative, and `''` is the parent's own page. */
  path: string;
  /** The file whose default export draws the page, such as `./src/events/event-page.tsx`. */
  component: string;
  access: Access;
  /** The path of a layout route, in this or another module, whose `Outlet` shows this page. */
  parent?: string;
  /** Where a role that may not enter lands, if not on `/`. */
  deniedRedirect?: Partial<Record<Role, string>>;
  /** The browser tab's title. */
  title?: Text;
  /** Public API paths that the page reads first, with `:params`, `{page}` and `{filter}` filled in. */
  reads?: readonly string[];
  /** Whether the page must open with no network. */
  offline?: boolean;
}

/** An entry of the site's menu. */
export interface MenuDeclaration<Text = Label> {
  label: Text;
  path: string;
  icon: MenuIconName;
  access: Access;
  /** Lower comes first. The built-in entries count in tens. */
  order?: number;
  /** Makes it a link in the header of public pages. */
  inHeader?: boolean;
}

/** An entry of a panel's side menu. */
export interface SideMenuDeclaration<Text = Label> extends Omit<MenuDeclaration<Text>, 'inHeader'> {
  /** The path of the panel's layout route, such as `/admin`. */
  panel: string;
}

/** Something that a module shows inside another module's page. */
export interface SlotDeclaration {
  slot: SlotName;
  /** The file whose default export takes the slot's `SlotProps`. */
  component: string;
  access: Access;
  /** Lower comes first. */
  order?: number;
}

/** The default export of a module's `module.config.ts`. */
export interface ModuleDeclaration extends DataDeclaration {
  name: string;
  contract: typeof CONTRACT;
  /** What admins and hosts know it by, if not by its name. */
  title?: Label;
  /** A sentence on what it is for. */
  description?: Label;
  routes: readonly RouteDeclaration[];
  menu?: readonly MenuDeclaration[];
  sideMenu?: readonly SideMenuDeclaration[];
  slots?: readonly SlotDeclaration[];
  /** Slots in its own pages. It draws `results` as `<Slot name="quiz:results" />`, and others fill that. */
  offers?: readonly string[];
}

/** A declaration with the lists that it left out. */
export type FullDeclaration = ModuleDeclaration &
  Required<Pick<ModuleDeclaration, 'menu' | 'sideMenu' | 'slots'>>;

/** One file of a built module. */
export interface ModuleFile {
  path: string;
  size: number;
  sha256: string;
}

/** A built module's `manifest.json`: its declaration, and what the build found out. */
export interface ModuleManifest extends FullDeclaration {
  version: string;
  /** The global name under which the entry file leaves its federation container. */
  container: string;
  entry: string;
  /** For each component, the files that it needs beyond the entry. */
  components: Record<string, string[]>;
  /** For each package that the shell provides, the names that the module imports from it. */
  imports: Record<string, string[]>;
  /** The npm packages whose code is in the build. */
  bundled: string[];
  files: ModuleFile[];
}
