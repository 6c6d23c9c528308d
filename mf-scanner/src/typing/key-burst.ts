import { readTicketText } from '@foyer-club/shared/internal/rules';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Without Shift, and with it. */
const US_PUNCTUATION: Record<string, string> = { Semicolon: ';:', Minus: '-_' };

const BREAK_KEYS = ['Enter', 'Tab', 'ArrowDown'];

/** What scanners send for a line break, or after a code. Some spell a line feed as Ctrl+J. */
export function isBreak({ key, code, ctrlKey }: Key): boolean {
  return ctrlKey ? /^Key[JM]$/.test(code) : BREAK_KEYS.includes(key);
}

/** Not by the length of `key` alone: one Arabic key types the two letters `لا`. */
export function isCharacter({ key, code, ctrlKey, altKey, metaKey }: Key): boolean {
  return !ctrlKey && !altKey && !metaKey && (key.length === 1 || /^Key[A-Z]$/.test(code));
}

function onUsKeyboard({ key, code, shiftKey }: Key): string {
  const letter = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (letter) return shiftKey ? letter : letter.toLowerCase();
  return US_PUNCTUATION[code]?.[Number(shiftKey)] ?? key;
}

/**
 * Keys that came in quick succession. A scanner presses a US keyboard's keys unless it was set up
 * otherwise, while the computer may be on Arabic, so they are read both by place and as typed.
 */
export class KeyBurst {
  private byPlace = '';
  private asTyped = '';

  add(key: Key): void {
    this.byPlace += isBreak(key) ? '\n' : onUsKeyboard(key);
    this.asTyped += isBreak(key) ? '\n' : key.key;
  }

  /** The reading that is a ticket's text, if one is. */
  get ticketText(): string | undefined {
    return [this.byPlace, this.asTyped].find((text) => readTicketText(text))?.trim();
  }

  get startsAsTicket(): boolean {
    return [this.byPlace, this.asTyped].some((text) => /^Event ID:/i.test(text));
  }

  get text(): string {
    return this.ticketText ?? this.asTyped.trim();
  }
}
