// The server's floors, as an ESLint rule.
import { dirname, relative, resolve, sep } from 'node:path';
import { ROOT } from '../run.js';

/** From the ground up. Floors that share a level never import each other. */
export const LEVELS = [
  ['core'],
  ['accounts'],
  ['ticketing', 'content', 'registry'],
  ['web'],
  ['operations'],
];

/** The files directly in `server/src` put the site together, and count as the top floor. */
function floorOf(path) {
  const [first, ...rest] = relative(resolve(ROOT, 'server/src'), path).split(sep);
  return rest.length > 0 ? first : 'operations';
}

const levelOf = (floor) => LEVELS.findIndex((floors) => floors.includes(floor));

export const floors = {
  meta: {
    messages: {
      noFloor: '{{floor}} is no floor. Put this in one of them.',
      notBelow: '{{from}} may import only the floors below it, and {{to}} is not one.',
    },
  },
  create(context) {
    const from = floorOf(context.filename);

    function check(node) {
      const target = node.source?.value;
      if (typeof target !== 'string' || !target.startsWith('.')) return;
      const to = floorOf(resolve(dirname(context.filename), target));
      const isBelow = levelOf(to) >= 0 && levelOf(to) < levelOf(from);
      if (to !== from && !isBelow)
        context.report({ node, messageId: 'notBelow', data: { from, to } });
    }

    return {
      Program(node) {
        if (levelOf(from) < 0)
          context.report({ node, messageId: 'noFloor', data: { floor: from } });
      },
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType':
        check,
    };
  },
};
