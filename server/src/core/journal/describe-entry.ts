import { wordName } from '../languages/stand-ins';
import type { Words } from '../languages/words';
import { toIso } from '../to-iso';
import { describeChange, type Change } from './changes';
import { ACTIONS } from './kinds';
import type { JournalRow } from './tables';

export interface EntryInWords {
  at: string;
  actor: string;
  action: string;
  record: string;
  changes: string[];
}

const actions: Record<string, Words> = ACTIONS;

export function describeEntry({
  at,
  actor,
  kind,
  record,
  person,
  changes,
}: JournalRow): EntryInWords {
  return {
    at: toIso(at),
    actor: wordName(actor),
    // A later release, serving beside this one, may write kinds that this one has no words for.
    action: actions[kind]?.() ?? kind,
    record: [record, person]
      .filter(Boolean)
      .map((name) => wordName(name))
      .join(': '),
    changes: (JSON.parse(changes) as Change[]).map(describeChange),
  };
}
