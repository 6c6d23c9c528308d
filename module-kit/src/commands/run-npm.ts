import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs npm quietly, and turns its failure into the lines that name the cause. */
export async function runNpm(cwd: string, args: string[]): Promise<void> {
  // On Windows npm is a batch file, which only a shell runs.
  const shell = process.platform === 'win32';
  // An npm script that led here passes its own flags down.
  const all = [...args, '--loglevel=error', '--no-dry-run', '--no-json', '--no-color'];
  try {
    await promisify(execFile)('npm', shell ? all.map((arg) => `"${arg}"`) : all, { cwd, shell });
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    const lines = (stderr || message)
      .replace(/^npm (error|ERR!)/gm, '')
      .trim()
      .split('\n');
    // eslint-disable-next-line preserve-caught-error -- its message repeats all of npm's output.
    throw new Error(`npm ${args[0]} failed in ${cwd}: ${lines.slice(0, 3).join('\n')}`);
  }
}
