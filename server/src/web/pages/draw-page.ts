import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BootData, Drawn } from '@foyer-club/shared/internal/rules';
import { themeCss } from '../../core/club/theme';
import { escapeHtml, Html } from '../../core/html';
import { drawnFolderOf, loadDrawing } from './installed-drawings';
import type { RouteMatch } from './match-route';
import { SHELL_DIR, type ShellBuild } from './read-shell-build';

export interface Drawing {
  markup: Html;
  drawn: Drawn;
  /** False if it has places that only the browser can fill. */
  isWhole: boolean;
  /** The page's styles and early script, so that its first paint waits for no other request. */
  inline: Html[];
  /** What the content policy must allow for them. */
  hashes: { style: string[]; script: string[] };
}

interface Inline {
  text: string;
  hash: string;
}

const inline = (text: string): Inline => ({
  text,
  hash: `'sha256-${hash('sha256', text, 'base64')}'`,
});

const builtFiles = new Map<string, Inline>();

async function readInline(path: string): Promise<Inline> {
  const file = builtFiles.get(path) ?? inline(await readFile(path, 'utf8'));
  builtFiles.set(path, file);
  return file;
}

/** Draws a public route of an installed module with the shell's and the module's own components. */
export async function drawPage(
  shell: ShellBuild,
  { address, boot, match }: { address: string; boot: BootData; match: RouteMatch },
  from: Drawn,
): Promise<Drawing> {
  const { module, route } = match;
  const moduleDir = await drawnFolderOf(module);
  if (!moduleDir) throw new Error(`${module.name} ${module.version} is not the installed version.`);
  const { markup, ...drawing } = await (
    await loadDrawing()
  ).drawPage(address, { ...boot, drawn: from });

  const readStyles = (files: string[], dir: string, folder: string) =>
    files
      .filter((file) => file.endsWith('.css'))
      .map(async (file) => ({ href: folder + file, ...(await readInline(join(dir, file))) }));
  const styles = [
    { href: '/theme.css', ...inline(themeCss(boot.club)) },
    ...(await Promise.all([
      ...readStyles(shell.entryFiles, join(SHELL_DIR, 'assets'), '/assets/'),
      ...readStyles(
        module.components[route.component] ?? [],
        moduleDir,
        module.entry.replace(/[^/]+$/, ''),
      ),
    ])),
  ];
  const script = await readInline(join(SHELL_DIR, 'early-script.js'));
  return {
    ...drawing,
    markup: new Html(markup),
    // Not in templates, where a formatter would add spaces that the hashes do not cover.
    inline: [
      ...styles.map(
        ({ href, text }) => new Html(`<style data-href="${escapeHtml(href)}">${text}</style>`),
      ),
      new Html(`<script>${script.text}</script>`),
    ],
    hashes: { style: styles.map(({ hash }) => hash), script: [script.hash] },
  };
}
