export interface TokenRow {
  id: string;
  hash: string;
  module: string;
  label: string;
  createdBy: string;
  /** The account that `createdBy` names, while there is one. */
  createdById: string | null;
  createdAt: number;
  lastUsedAt: number | null;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleTokens: TokenRow;
  }
}
