export interface RateLimitRow {
  key: string;
  count: number;
  expiresAt: number;
}

declare module '../database/tables' {
  interface Tables {
    rateLimits: RateLimitRow;
  }
}
