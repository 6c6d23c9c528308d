import { expect, test } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { createApi, type SignIn } from './api';
import { runProgram } from './command-line';
import { FOYER_BIN, startServer } from './server-process';

/** Runs `foyer` in the test's own folder, where there is no `.env`. */
export const foyer = (args: string[], env: Record<string, string>) =>
  runProgram(test.info().outputPath(), [process.execPath, FOYER_BIN, ...args], env);

/** Restores a backup with these settings, and serves it. */
export async function startRestored(file: string, env: Record<string, string>, admin: SignIn) {
  const { code, stdout, stderr } = await foyer(['restore', file], env);
  expect(code, stderr).toBe(0);
  const PORT = String(await freePort());
  const url = `http://localhost:${PORT}`;
  const { stop } = await startServer({ ...env, PORT });
  return { url, said: stdout, stop, ...createApi(url, admin) };
}
