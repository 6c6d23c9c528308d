import type { BootData, Drawn } from '@foyer-club/shared/internal/rules';
import type { FastifyRequest } from 'fastify';
import { readClub } from '../../core/club/read-club';
import { MINUTE } from '../../core/durations';
import { policyAllowing } from '../../core/http/security-headers';
import type { Site } from '../../core/site';
import { summariseClub, type PageSummary } from '../sharing/page-summary';
import { summarisePage } from '../sharing/summarise-page';
import { summaryTags } from '../sharing/summary-tags';
import { addressesOf, answerReads } from './answer-reads';
import { drawPage, type Drawing } from './draw-page';
import { firstScreen } from './first-screen';
import { drawnFolderOf } from './installed-drawings';
import { isShellPath, matchModuleRoute, type RouteMatch } from './match-route';
import { nameLanguages } from './page-language';
import type { PageRequest } from './page-request';
import type { ShellBuild } from './read-shell-build';
import { writePage } from './write-page';

/** Plain data. Equal contents make equal pages, so a page is made again only if this differs. */
export interface PageContent {
  address: string;
  status: number;
  boot: BootData;
  match: RouteMatch | undefined;
  summary: PageSummary;
  isPublic: boolean;
  /** Only for a page that the server is to draw. */
  drawFrom?: Drawn;
}

export interface Page {
  status: number;
  /** Its own, beside those of every page. */
  headers: Record<string, string>;
  body: string;
}

/** Does all the reading for a page. `request` only lends the reads its network address. */
export async function readPageContent(
  site: Site,
  { address, ...browser }: PageRequest,
  request: FastifyRequest,
): Promise<PageContent> {
  const url = new URL(site.settings.PUBLIC_URL + address);
  const club = await readClub(site);
  const match = matchModuleRoute(browser.modules, url.pathname);
  const found = match && (await summarisePage(site, club, url, match));
  const isPublic = found !== undefined && match?.route.access === 'anyone';
  const canDraw = isPublic && (await drawnFolderOf(match.module)) !== undefined;
  // A drawn page needs its reads however long they are.
  const mostBytes = canDraw ? Infinity : undefined;
  const addresses = isPublic ? addressesOf(match, url.searchParams) : [];
  const reads = isPublic ? await answerReads(request, addresses, mostBytes) : undefined;
  const isDrawn = canDraw && addresses.every((read) => reads && read in reads);
  const at = Math.floor(site.now() / MINUTE) * MINUTE;
  return {
    address,
    status: found || isShellPath(url.pathname) ? 200 : 404,
    boot: { club, ...browser, languages: nameLanguages(), reads },
    match,
    summary: found ?? summariseClub(club, url.pathname),
    isPublic,
    drawFrom: isDrawn ? { origin: url.origin, at } : undefined,
  };
}

/** A page that cannot be drawn still opens, from its first screen. */
async function tryDrawing(
  site: Site,
  shell: ShellBuild,
  { address, boot, match, drawFrom }: PageContent,
): Promise<Drawing | undefined> {
  try {
    return match && drawFrom && (await drawPage(shell, { address, boot, match }, drawFrom));
  } catch (error) {
    site.log.error({ err: error, route: match?.route.path }, 'A page could not be drawn');
    return undefined;
  }
}

/** Reads neither the database nor the clock: what a page shows belongs in its content. */
export async function makePage(site: Site, shell: ShellBuild, content: PageContent): Promise<Page> {
  const { status, boot, match, summary, isPublic } = content;
  const drawing = await tryDrawing(site, shell, content);
  const body = writePage({
    shell,
    boot,
    match,
    head: summaryTags(summary, boot.club, site.settings.PUBLIC_URL),
    firstScreen: isPublic ? firstScreen(boot.club, summary) : undefined,
    drawing,
  });
  return { status, headers: drawing ? policyAllowing(drawing.hashes) : {}, body };
}
