// A drawn page needs each reply among its reads and in its store, and carries it once.
import type { BootData, Drawn } from '@foyer-club/shared/internal/rules';

interface Call {
  data?: unknown;
  /** Stands for `data`, as its place among `repliesOf`. */
  reply?: number;
}

/** An endpoint keeps either its whole reply or the reply's `data`. */
const repliesOf = ({ reads = {} }: BootData): unknown[] =>
  Object.values(reads).flatMap((reply) => [reply, (reply as Call | null)?.data]);

function mapCalls(drawn: Drawn, change: (call: Call) => Call): Drawn {
  const calls = Object.entries((drawn.queries ?? {}) as Record<string, Call>);
  return { ...drawn, queries: Object.fromEntries(calls.map(([key, call]) => [key, change(call)])) };
}

export function withoutReplies(drawn: Drawn, boot: BootData): Drawn {
  const replies = repliesOf(boot);
  return mapCalls(drawn, ({ data, ...call }) =>
    replies.includes(data) ? { ...call, reply: replies.indexOf(data) } : { ...call, data },
  );
}

export function withReplies(drawn: Drawn, boot: BootData): Drawn {
  const replies = repliesOf(boot);
  return mapCalls(drawn, ({ reply, ...call }) =>
    reply === undefined ? call : { ...call, data: replies[reply] },
  );
}
