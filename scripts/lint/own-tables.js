// Each table has one folder that writes it: the one whose `tables.ts` declares it.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const WRITES = /^(insertInto|replaceInto|mergeInto|updateTable|deleteFrom)$/;
const RAW_WRITE = /^\s*(insert\s+into|delete\s+from|update\s+\S+\s+set)\b/i;

function tablesOf(folder) {
  const file = join(folder, 'tables.ts');
  const [, declared = ''] =
    (existsSync(file) && /interface Tables \{(.*)/s.exec(readFileSync(file, 'utf8'))) || [];
  return [...declared.matchAll(/^ {4}(\w+):/gm)].map(([, table]) => table);
}

export const ownTables = {
  meta: {
    messages: {
      notOwn:
        'Only the folder whose tables.ts declares {{table}} writes it. Call a function of that folder.',
      unseen:
        'Write through Kysely, with the table named in place, so that its owner can be checked.',
    },
  },
  create: (context) => ({
    CallExpression(node) {
      if (!WRITES.test(node.callee.property?.name ?? '')) return;
      const table = node.arguments[0]?.value;
      if (typeof table !== 'string') context.report({ node, messageId: 'unseen' });
      else if (!tablesOf(dirname(context.filename)).includes(table))
        context.report({ node, messageId: 'notOwn', data: { table } });
    },
    'TaggedTemplateExpression[tag.name="sql"]'(node) {
      const statement = node.quasi.quasis.map(({ value }) => value.raw).join('?');
      if (RAW_WRITE.test(statement)) context.report({ node, messageId: 'unseen' });
    },
  }),
};
