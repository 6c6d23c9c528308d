const INTRODUCTION = `# API report

What a module may rely on: the names that [the module docs](../docs/modules/README.md) show, and their types.
\`node scripts/api-report.js\` writes this file, and CI fails when it is stale.`;

// A `text` block, because Prettier would reformat any other.
const section = (title, lines) => `## ${title}\n\n\`\`\`text\n${lines.join('\n')}\n\`\`\``;

export function writeReport({ entries, tokens, slots }) {
  const sections = [
    ...entries.map(({ name, exports }) =>
      section(
        name,
        exports.map(({ signature }) => signature),
      ),
    ),
    section('CSS tokens', tokens),
    section(
      'Slot props',
      slots.map(({ name, props }) => `slot ${name}: ${props}`),
    ),
  ];
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}

/** Each export, token and slot of a report, with its section. */
function namesIn(report) {
  return report
    .split(/^## /m)
    .slice(1)
    .flatMap((text) => {
      const [title, ...lines] = text.split('\n');
      const names = lines.flatMap(
        (line) => /^(?:--|[a-z-]+ )([\w$-]+)/.exec(line)?.[0].split(' ').at(-1) ?? [],
      );
      return names.map((name) => `${title}: ${name}`);
    });
}

export function findRemoved(before, after) {
  const kept = new Set(namesIn(after));
  return namesIn(before).filter((name) => !kept.has(name));
}
