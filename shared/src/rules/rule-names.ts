/** What a person may be allowed to do. The server says who holds each, and the session lists them. */
export const RULE_NAMES = [
  'club:manage',
  'user:manage',
  'account:edit',
  'account:own',
  'event:create',
  'event:manage',
  'ticket:hold',
  'ticket:manage',
  'door:scan',
  'report:read',
  'post:write',
  'post:edit',
  'post:preview',
  'inbox:manage',
  'module:manage',
] as const;

export type RuleName = (typeof RULE_NAMES)[number];
