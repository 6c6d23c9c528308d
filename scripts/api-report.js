// Writes the report of what modules may rely on: shared's exports, CSS tokens and slot props.
// With --check it writes nothing, and fails if the report is stale, a value has no doc comment,
// or the module docs do not show a name.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findUnshown } from './api-report/find-unshown.js';
import { readContract } from './api-report/read-contract.js';
import { findRemoved, writeReport } from './api-report/report-text.js';
import { main, ROOT } from './run.js';

const REPORT = 'shared/api-report.md';
const list = (lines) => lines.map((line) => `\n  ${line}`).join('');

await main(() => {
  const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
  const path = join(ROOT, REPORT);
  const checkedIn = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const contract = readContract(join(ROOT, 'shared'));
  const report = writeReport(contract);

  const removed = findRemoved(checkedIn, report);
  const undocumented = contract.entries.flatMap(({ exports }) =>
    exports.flatMap(({ name, undocumentedAt }) =>
      undocumentedAt ? `${name} (${undocumentedAt})` : [],
    ),
  );
  const unshown = findUnshown(contract, join(ROOT, 'docs/modules'));
  const problems = [
    removed.length > 0 &&
      `REMOVED FROM THE CONTRACT. Published modules that use these will break:${list(removed)}`,
    undocumented.length > 0 && `These exports need a doc comment:${list(undocumented)}`,
    unshown.length > 0 &&
      `docs/modules does not show these. Show them, or move them to an internal entry:${list(unshown)}`,
    check && report !== checkedIn && `${REPORT} is stale. Run: node scripts/api-report.js`,
  ].filter(Boolean);

  if (!check) writeFileSync(path, report);
  if (problems.length === 0) return;
  if (check) throw new Error(problems.join('\n\n'));
  console.warn(problems.join('\n\n'));
});
