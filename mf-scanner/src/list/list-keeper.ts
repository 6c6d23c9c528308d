import type { DoorList, DoorTicket } from '@foyer-club/shared';
import { mergeList, type Contact, type KeptList, type RoundTrip } from './kept-list';
import type { ListStorage } from './list-storage';
import { applyActs, type OwnAct } from './own-acts';

export interface ListState {
  /** Undefined until one has been downloaded. */
  list?: KeptList;
  acts: OwnAct[];
  /** The list's tickets, with this phone's own acts applied. */
  tickets?: DoorTicket[];
  /** The server failed to answer in time, and has not answered since. */
  isSilent?: boolean;
  /** Why the server would not give the list. */
  refusal?: string;
  /** This person may no longer scan at this event. */
  isShutOut?: boolean;
  isStorageFailing?: boolean;
  /** Whether a reload would find a list. */
  isSaved?: boolean;
}

/** Holds one event's list and this phone's acts in memory, and keeps a copy in storage. */
export class ListKeeper {
  #state: ListState = { acts: [] };
  #opened: Promise<void> | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #storage: ListStorage;

  constructor(storage: ListStorage) {
    this.#storage = storage;
  }

  readonly read = (): ListState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(change: Partial<Omit<ListState, 'tickets'>>): void {
    const before = this.#state;
    const { list, acts } = { ...before, ...change };
    const isSame =
      list?.tickets === before.list?.tickets &&
      list?.sessions === before.list?.sessions &&
      acts === before.acts;
    const tickets = isSame ? before.tickets : list && applyActs(list.tickets, acts, list.sessions);
    this.#state = { ...before, ...change, tickets };
    for (const listener of this.#listeners) listener();
  }

  /** Reads what was stored, once. */
  open(): Promise<void> {
    return (this.#opened ??= this.#withStorage(async () => {
      await this.#recallActs();
      const list = await this.#storage.readList();
      this.set({ list, isSaved: Boolean(list) });
    }));
  }

  /** Takes in what another tab has stored since. Its settled acts are only in its newer list. */
  catchUp(): Promise<void> {
    const isNewer = (stored?: Contact): boolean =>
      (stored?.updatedAt ?? 0) > (this.#state.list?.updatedAt ?? 0);

    return this.#withStorage(async () => {
      await this.#recallActs();
      if (!isNewer(await this.#storage.readContact())) return;
      const list = await this.#storage.readList();
      if (isNewer(list)) this.set({ list });
    });
  }

  /** Comes before reading the list, so that a used ticket never reads unused. */
  async #recallActs(): Promise<void> {
    const stored = await this.#storage.readActs();
    const known = new Set(this.#state.acts.map(({ id }) => id));
    const others = stored.filter(({ id }) => !known.has(id));
    if (others.length > 0) this.set({ acts: [...this.#state.acts, ...others] });
  }

  addAct(act: OwnAct): Promise<void> {
    this.set({ acts: [...this.#state.acts, act] });
    return this.#withStorage(() => this.#storage.changeActs((acts) => [...acts, act]));
  }

  /** Takes in a reply. `settled` names the acts that the server had before it was asked. */
  update(reply: DoorList, trip: RoundTrip, settled: Set<string>): Promise<void> {
    const unsettled = (acts: OwnAct[]): OwnAct[] =>
      settled.size > 0 ? acts.filter(({ id }) => !settled.has(id)) : acts;
    const list = mergeList(this.#state.list, reply, trip);
    this.set({
      list,
      acts: unsettled(this.#state.acts),
      isSilent: false,
      refusal: undefined,
      isShutOut: false,
    });

    return this.#withStorage(async () => {
      // In this order, so that a reload in between finds each act in one place or both.
      await this.#storage.saveList(list);
      if (settled.size > 0) await this.#storage.changeActs(unsettled);
      const { isStorageFailing, isSaved } = this.#state;
      if (isStorageFailing || !isSaved) this.set({ isStorageFailing: false, isSaved: true });
    });
  }

  /** Forgets the list, so that it admits nobody. Unsent scans are in the outbox, and stay. */
  shutOut(): Promise<void> {
    this.set({ list: undefined, isShutOut: true, isSilent: false, isSaved: false });
    return this.#withStorage(async () => void (await this.#storage.remove()));
  }

  #withStorage(work: () => Promise<void>): Promise<void> {
    return work().catch(() => this.set({ isStorageFailing: true }));
  }
}
