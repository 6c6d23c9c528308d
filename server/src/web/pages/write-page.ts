import {
  BOOT_DATA_ID,
  ENGLISH,
  languageDirection,
  type BootData,
} from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { themeUrl } from '../../core/club/theme';
import type { Drawing } from './draw-page';
import { faviconUrl } from './favicon';
import { html, jsonScript, type Html } from '../../core/html';
import type { RouteMatch } from './match-route';
import { moduleFilesIn, pathIn, shellFilesIn } from './page-language';
import type { ShellBuild } from './read-shell-build';

interface Page {
  shell: ShellBuild;
  boot: BootData;
  match: RouteMatch | undefined;
  /** The page's own title and description. */
  head: Html;
  /** Shown until the shell draws over it. */
  firstScreen?: Html;
  /** The page itself, for the shell to take over. */
  drawing?: Drawing;
}

function shellTag(file: string): Html {
  return file.endsWith('.css')
    ? html`<link rel="stylesheet" href="/assets/${file}" />`
    : html`<script defer src="/assets/${file}"></script>`;
}

function preloadTag(url: string): Html {
  return url.endsWith('.woff2')
    ? html`<link rel="preload" as="font" href="${url}" crossorigin />`
    : html`<link rel="preload" as="${url.endsWith('.css') ? 'style' : 'script'}" href="${url}" />`;
}

/** Only a public route's files: the server does not know who is asking for a guarded one. */
function preloadTags({ module, route }: RouteMatch, code: string): Html[] {
  if (route.access !== 'anyone') return [];
  const folder = module.entry.replace(/[^/]+$/, '');
  const files = [...(module.components[route.component] ?? []), ...moduleFilesIn(module, code)];
  return [module.entry, ...files.map((file) => folder + file)].map(preloadTag);
}

export function writePage({ shell, boot, match, head, firstScreen, drawing }: Page): string {
  const { club, language: { code } = ENGLISH } = boot;
  const linked = shell.entryFiles.filter((file) => !drawing || !file.endsWith('.css'));
  return html`<!doctype html>
    <html lang="${code}" dir="${languageDirection(code)}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <meta name="color-scheme" content="light dark" />
        ${head}
        <link rel="icon" href="${faviconUrl(club)}" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <link rel="manifest" href="${pathIn('/manifest.webmanifest', club)}" />
        ${drawing?.inline ?? html`<link rel="stylesheet" href="${themeUrl(club)}" />`}
        ${linked.map(shellTag)}
        ${shellFilesIn(shell, code).map((file) => preloadTag(`/assets/${file}`))}
        ${match ? preloadTags(match, code) : []}
      </head>
      <body>
        ${drawing?.isWhole ? '' : html`<noscript>${t('This site needs JavaScript.')}</noscript>`}
        <div id="root">${drawing?.markup ?? firstScreen ?? ''}</div>
        ${jsonScript(BOOT_DATA_ID, { ...boot, drawn: drawing?.drawn })}
      </body>
    </html>`.markup;
}
