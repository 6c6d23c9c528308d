import type { Duty } from '../../core/policies/ties';

/** It outlives a deleted event, whose staff are then told "not found" like everybody else. */
export interface StaffRow {
  userId: string;
  eventId: string;
  duty: Duty;
  /** The address that was typed to add them. Empty if a host gave only their id. */
  addedAs: string | null;
  addedAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    eventStaff: StaffRow;
  }
}
