import {
  catalogPath,
  currentLanguage,
  ENGLISH,
  LINKED_LANGUAGE_COOKIE,
  type BootData,
  type Language,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { forScripts } from '../../accounts/auth/cookies';
import { readClub } from '../../core/club/read-club';
import { perEdition, type Edition } from '../../core/editions/edition';
import { askedLanguage, linkedLanguage } from '../../core/languages/asked-language';
import { languageCodes, loadLanguage, matchLanguage } from '../../core/languages/catalogs';
import { speaking } from '../../core/languages/speaking';
import type { Site } from '../../core/site';
import type { ShellBuild } from './read-shell-build';

const orClubs = (code: string | undefined, club: Club): Language =>
  loadLanguage(code ?? matchLanguage(club.language) ?? ENGLISH.code, club.digits);

const keptIn = perEdition<{ club?: Promise<Club> }>(() => ({}));

/** The language of the page that is asked for. One that the link names holds for the pages after it. */
export async function choosePageLanguage(
  site: Site,
  reply: FastifyReply,
  edition: Edition,
): Promise<Language> {
  const linked = linkedLanguage(reply.request);
  if (linked) void reply.setCookie(LINKED_LANGUAGE_COOKIE, linked, forScripts(site));
  const code = askedLanguage(reply.request);
  if (code === ENGLISH.code) return ENGLISH;
  return orClubs(code, await (keptIn(edition).club ??= readClub(site)));
}

/** For a file that is the same for everybody: in the language of its `?lang=`, or else the club's. */
export async function speakingAsLinked<Result>(
  site: Site,
  request: FastifyRequest,
  work: () => Promise<Result>,
): Promise<Result> {
  return speaking(orClubs(linkedLanguage(request), await readClub(site)), work);
}

/** The address that gives `path` in a language to a caller with no preference, such as a crawler. */
export const pathIn = (path: string, club: Club, code = currentLanguage().code): string =>
  code === club.language ? path : `${path}?lang=${code}`;

export function bootLanguage(): BootData['language'] {
  const { code, locale } = currentLanguage();
  return code === ENGLISH.code ? undefined : { code, locale };
}

let named: BootData['languages'];

export const nameLanguages = (): BootData['languages'] =>
  (named ??= languageCodes().map((code) => ({
    code,
    name: new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code,
  })));

/** The shell's files that only pages in one language need: its catalog, and its typeface. */
export const shellFilesIn = ({ files }: ShellBuild, code: string): string[] =>
  files.filter(
    (file) =>
      (file.startsWith(`${code}-po.`) && file.endsWith('.js')) ||
      (/^ar\b/.test(code) && /-arabic-.*\.woff2$/.test(file)),
  );

export const moduleFilesIn = ({ components }: RegistryModule, code: string): readonly string[] =>
  components[catalogPath(code)] ?? [];
