import { randomBytes } from 'node:crypto';

/** A record's id: 24 hexadecimal digits. The time comes first, which keeps indexes compact. */
export function newId(): string {
  return Date.now().toString(16).padStart(12, '0') + randomBytes(6).toString('hex');
}
