import { readConnection } from './read-connection.js';
import { readModules, type ModuleStatus } from './registry-client.js';

const HEADINGS = ['MODULE', 'LIVE', 'ROLLS BACK TO', 'NOTES'];

function rowOf(module: ModuleStatus): string[] {
  const { name, enabled, liveVersion, rollbackVersion, followsBuiltin, canary } = module;
  const notes = [
    !enabled && (module.isRemoved ? 'removed, with its data kept' : 'switched off'),
    module.awaited && 'a wider reading waits for an admin',
    module.versions.some(({ version, misfit }) => misfit && version === liveVersion) &&
      'does not fit the site, so is not served',
    followsBuiltin && 'built in',
    canary && `canary ${canary.version} for ${canary.percent}%`,
  ];
  return [name, liveVersion ?? '-', rollbackVersion ?? '-', notes.filter(Boolean).join(', ')];
}

function formatTable(rows: string[][]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))));
  return lines.map((cells) => cells.join('  ').trimEnd()).join('\n');
}

export async function listModules({ json }: { json?: boolean }): Promise<void> {
  const modules = await readModules(readConnection());
  console.log(
    json ? JSON.stringify({ modules }, null, 2) : formatTable([HEADINGS, ...modules.map(rowOf)]),
  );
}
