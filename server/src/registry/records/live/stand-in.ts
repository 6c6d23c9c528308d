// Most readers of a path get the same reply. It is made once, for a stand-in who has their rights and
// owns nothing. Making it for one of them would give the rest whatever that one had just gained.
import type { Round } from '../../../core/live/watchable';
import type { Person } from '../../../core/policies/ties';
import type { Standing, StandIn } from '../standing';

/** No account has it. */
const STAND_IN_ID = 'stand-in';

/** `read`'s reply for all in this round who watch `address` with the same role, duties and tickets. */
export function readForClass<Reply>(
  round: Round,
  address: string,
  { person, holder, attendee }: Standing,
  read: (person: Person | undefined) => Promise<Reply>,
): Promise<Reply> {
  const standIn: StandIn | undefined = person && {
    id: STAND_IN_ID,
    role: person.role,
    duties: person.duties,
    tickets: { holder, attendee },
  };
  return round.once(`${JSON.stringify(standIn)} ${address}`, () => read(standIn));
}
