import type { AwaitedCode } from '../session/awaited-code';

const ITEM = 'foyer:proved-code';

/** A newcomer's right code, and what the server still wants of them. */
export interface ProvedCode {
  code: string;
  fields: string[];
}

/** It opens an account, so unlike the address it stays in this tab. */
export function readProvedCode(awaited: AwaitedCode | undefined): ProvedCode | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(ITEM) ?? '{}') as ProvedCode & AwaitedCode;
    return awaited?.sentAt === kept.sentAt && kept.code ? kept : undefined;
  } catch {
    return undefined;
  }
}

export function keepProvedCode({ sentAt }: AwaitedCode, proved: ProvedCode | undefined): void {
  try {
    if (proved) sessionStorage.setItem(ITEM, JSON.stringify({ ...proved, sentAt }));
    else sessionStorage.removeItem(ITEM);
  } catch {
    // After a reload, the code is then typed again.
  }
}
