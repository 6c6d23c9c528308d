export interface TokenRow {
  id: string;
  hash: string;
  module: string;
  label: string;
  createdBy: string;
  createdAt: number;
  lastUsedAt: number | null;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleTokens: TokenRow;
  }
}
