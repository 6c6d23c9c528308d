import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generatePassword } from '../../accounts/auth/passwords';
import { readSettings } from '../../core/config/read-settings';
import { openSite, type Site, type Surroundings } from '../../core/site';
import { seedDemo } from './seed-demo';

/** Marks a folder as a demo's. It is empty until the samples are all in, and then holds their password. */
const MARKER = 'demo-password';

export interface Demo {
  site: Site;
  password: string;
}

/** Gives the password of a finished demo. Otherwise it leaves the folder ready for samples. */
async function claimFolder(folder: string): Promise<string | undefined> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const names = await readdir(folder);
  if (names.length > 0 && !names.includes(MARKER)) {
    throw new Error(
      `${folder} holds something other than a demo. Choose another folder with --dir.`,
    );
  }

  const password = await readFile(join(folder, MARKER), { encoding: 'utf8', flag: 'a+' });
  if (password) return password.trim();
  // Whatever is here was left by a start that was interrupted.
  for (const name of names) if (name !== MARKER) await rm(join(folder, name), { recursive: true });
  return undefined;
}

/** Opens the demo in `folder`, filling it with samples the first time. */
export async function openDemo(
  folder: string,
  { PORT, HOST, PUBLIC_URL, TRUST_PROXY, LOG_LEVEL }: NodeJS.ProcessEnv,
  surroundings?: Partial<Surroundings>,
): Promise<Demo> {
  if (!folder.trim()) throw new Error('--dir must name a folder.');
  // No other setting is passed on, so a real site's data and mail server are out of reach.
  const settings = readSettings({
    PORT,
    HOST,
    PUBLIC_URL,
    TRUST_PROXY,
    LOG_LEVEL,
    DATA_DIR: folder,
  });
  const earlierPassword = await claimFolder(settings.DATA_DIR);
  const site = await openSite(settings, surroundings);
  if (earlierPassword) return { site, password: earlierPassword };

  const password = generatePassword();
  await seedDemo(site, password);
  await writeFile(join(settings.DATA_DIR, MARKER), password);
  return { site, password };
}
