import { listedTicket } from '@foyer-club/shared/internal/samples';
import { applyActs } from './own-acts';

const time = (minute) => `2027-03-01T15:0${minute}:00.000Z`;
const admit = (id, minute) => ({ kind: 'admission', id, ticketId: 'a', at: time(minute) });
const undo = (scanId) => ({ kind: 'undo', id: `undo ${scanId}`, ticketId: 'a', scanId });
const THEIRS = { scanId: 'theirs', at: time(5) };

test.each([
  ['an admission uses a ticket', undefined, [admit('one', 1)], 'one'],
  ['an undo frees it', undefined, [admit('one', 1), undo('one')], undefined],
  ['it can be used again', undefined, [admit('one', 1), undo('one'), admit('two', 2)], 'two'],
  ['the earliest admission counts', THEIRS, [admit('one', 6)], 'theirs'],
  ['another door’s admission can be undone', THEIRS, [undo('theirs')], undefined],
  ['an undo leaves another admission standing', THEIRS, [admit('one', 1), undo('one')], 'theirs'],
])('%s, in either order', (_title, used, acts, counting) => {
  const tickets = [listedTicket('a', 'Sara', { used }), listedTicket('b', 'Omar')];
  for (const ordered of [acts, acts.toReversed()])
    expect(applyActs(tickets, ordered).map(({ used }) => used?.scanId)).toEqual([
      counting,
      undefined,
    ]);
});
