import type { Generated } from 'kysely';

/** Everything but the address and the message may be empty. */
export interface ContactMessageRow {
  id: string;
  name: string;
  email: string;
  phoneNumber: string;
  subject: string;
  message: string;
  read: 0 | 1;
  createdAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    contactMessages: ContactMessageRow & {
      /** Set until the admins have been told of a message that was not mailed by itself. */
      awaitsDigest: Generated<0 | 1>;
    };
  }
}
