import { randomHex } from '../random-hex';

/** A record's id: 24 hexadecimal digits. The time comes first, which keeps indexes compact. */
export function newId(): string {
  return Date.now().toString(16).padStart(12, '0') + randomHex(6);
}
