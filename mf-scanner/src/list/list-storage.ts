import { privateStore } from '@foyer-club/shared/offline';
import type { Contact, KeptList } from './kept-list';
import type { OwnAct } from './own-acts';

const lists = privateStore<KeptList>('mf-scanner:lists');
// Apart from the list, so that an update without changes does not write every ticket again.
const contacts = privateStore<Contact>('mf-scanner:contacts');
const acts = privateStore<OwnAct[]>('mf-scanner:acts');

export interface ListStorage {
  readList: () => Promise<KeptList | undefined>;
  readContact: () => Promise<Contact | undefined>;
  saveList: (list: KeptList) => Promise<void>;
  readActs: () => Promise<OwnAct[]>;
  changeActs: (change: (acts: OwnAct[]) => OwnAct[]) => Promise<void>;
  remove: () => Promise<unknown>;
}

/** What this browser keeps of one person's door at one event. */
export function listStorage(userId: string, eventId: string): ListStorage {
  const key = `${userId} ${eventId}`;
  let savedTickets: KeptList['tickets'] | undefined;

  return {
    async readList() {
      const [list, contact] = await Promise.all([lists.get(key), contacts.get(key)]);
      savedTickets = list?.tickets;
      return list && { ...list, ...contact };
    },
    readContact: () => contacts.get(key),
    async saveList(list) {
      const { tickets, updatedAt, clockOffsetMs, sessions, ticketTypes } = list;
      if (tickets !== savedTickets) await lists.set(key, list);
      savedTickets = tickets;
      await contacts.set(key, { updatedAt, clockOffsetMs, sessions, ticketTypes });
    },
    readActs: async () => (await acts.get(key)) ?? [],
    changeActs: (change) => acts.update(key, (stored = []) => change(stored)),
    remove() {
      savedTickets = undefined;
      return Promise.all([lists, contacts, acts].map((store) => store.delete(key)));
    },
  };
}
