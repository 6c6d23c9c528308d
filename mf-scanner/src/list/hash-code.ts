// Not crypto.subtle, which plain HTTP lacks.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** What the door list holds in place of a ticket's code. */
export function hashCode(code: string): string {
  return bytesToHex(sha256(utf8ToBytes(code))).slice(0, 32);
}
