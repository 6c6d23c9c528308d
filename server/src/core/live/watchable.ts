import { currentLanguage } from '@foyer-club/shared/internal/rules';
import type { Actor } from '../http/callers';
import type { Site } from '../site';

/** One pass over the open streams, in which readers share what is the same for them. */
export class Round {
  private readonly made = new Map<string, Promise<unknown>>();

  /** Runs `make` once for each `key` and language. The key must hold all that the result depends on. */
  once<Value>(key: string, make: () => Promise<Value>): Promise<Value> {
    const fullKey = `${currentLanguage().locale} ${key}`;
    const value = (this.made.get(fullKey) as Promise<Value> | undefined) ?? make();
    this.made.set(fullKey, value);
    return value;
  }
}

/**
 * A path's reply to one reader as things stand, or else it throws a `Refusal`. Readers who are given
 * the same object share its encoding.
 */
export type ReadReply = (round: Round, actor: Actor | undefined) => Promise<object>;

/** How a floor reads the addresses that it lets pages watch. Undefined for any other address. */
export type Watchable = (site: Site, address: URL) => ReadReply | undefined;
