/** One way in which a version has broken in browsers. It says nothing of whose they were. */
export interface CrashRow {
  name: string;
  /** A hash of what tells it from the module's other crashes. */
  id: string;
  version: string;
  message: string;
  /** The declared pattern of the page that was open, which may be another module's. */
  route: string | null;
  component: string | null;
  /** Places in the version's built scripts, as `Frame[]` in JSON. */
  stack: string;
  /** Whether anybody who met it was signed in. */
  signedIn: number;
  count: number;
  lastAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleCrashes: CrashRow;
  }
}
