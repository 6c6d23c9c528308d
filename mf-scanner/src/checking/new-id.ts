import { bytesToHex } from '@noble/hashes/utils.js';

/** An id for a scan or an undo. Plain HTTP has no `crypto.randomUUID`. */
export function newId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}
