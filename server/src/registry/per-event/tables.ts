/** An event for which a host has switched a module on. */
export interface EventModuleRow {
  eventId: string;
  module: string;
}

declare module '../../core/database/tables' {
  interface Tables {
    eventModules: EventModuleRow;
  }
}
